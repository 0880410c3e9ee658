import fs from 'node:fs';
import path from 'node:path';
import { axeViolations } from './axe';
import { Host } from './host';
import { layoutFaults } from './layout-faults';
import { expect, test as base } from './primetime';
import { MILLIONAIRE } from './screens';
import { startSpeechServer } from './speech-server';

const test = base.extend({
  server: async ({ primetime }, use) => {
    const server = startSpeechServer(path.join(primetime.folder, 'speech'));
    await use(server);
    await server.stop();
  },
});

test.skip(
  process.platform !== 'linux',
  'Only on Linux can the voice be sent to a file, and not to the loudspeakers.',
);

/** Runs in the page. Notes each sentence that the voice has finished. */
function listen() {
  window.said = [];
  const { speak } = SpeechSynthesis.prototype;
  SpeechSynthesis.prototype.speak = function (utterance) {
    utterance.addEventListener('end', () => window.said.push(utterance.text));
    speak.call(this, utterance);
  };
}

test('a Starter game is heard through the system’s voice, from its question to its result', async ({
  primetime,
  server,
}) => {
  // With the cues and the music off, only speech can make a sound.
  fs.mkdirSync(primetime.saves);
  const settings = { format: 3, pace: 'quick', volume: 0, musicVolume: 0 };
  fs.writeFileSync(path.join(primetime.saves, 'settings.json'), JSON.stringify(settings));
  primetime.speechFlags = [];
  await primetime.launch([], server.env);
  await server.ready();
  const { page } = primetime;
  await page.evaluate(listen);
  const hears = (...sentences) =>
    expect
      .poll(() => page.evaluate(() => window.said.join(' | ')), { intervals: [50] })
      .toMatch(new RegExp(sentences.join(' \\| ')));
  const forget = () => page.evaluate(() => void (window.said = []));
  // A launch does not wait for the voices: main has not even loaded the speech server's library.
  const maps = `/proc/${await primetime.app.evaluate(() => process.pid)}/maps`;
  const isLibraryLoaded = () => fs.readFileSync(maps, 'utf8').includes('libspeechd');
  expect([isLibraryLoaded(), server.peak()]).toEqual([false, 0]);

  await primetime.play(MILLIONAIRE, 'Play', 'Starter');
  await hears('^[^|]*Player[^|]*', 'What is \\d (plus|take away) \\d\\?', 'Is it \\d(, or \\d){3}\\?$');
  expect(server.peak()).toBeGreaterThan(0.1);
  expect(isLibraryLoaded()).toBe(true);
  expect([await page.evaluate(layoutFaults), await axeViolations(page)]).toEqual([[], []]);

  // Enter still locks the answer in after a click on the button.
  await forget();
  await primetime.press(primetime.question.answer);
  await primetime.button('Say it again').click();
  await hears('^What is .*', 'Is it');
  await primetime.press('Enter');
  await hears('Right!', 'What is');
  await primetime.withdraw();
  await hears('You got 1 right!', 'You got 1000 dollars');

  for (const [language, result] of [
    ['es', 'Ganaste 1000 dólares'],
    ['zh-Hant-HK', '你獲得一千元'],
    ['zh-Hans', '你赢得了一千元'],
  ]) {
    await primetime.setLanguage(language);
    await hears(result);
  }
});

test('a hosted quiz is read aloud when the setting is Always', async ({ primetime, server }) => {
  primetime.speechFlags = [];
  await primetime.launchQuick([], server.env);
  await server.ready();
  await new Host(primetime).startWith({});
  await primetime.page.evaluate(listen);
  const said = () => primetime.page.evaluate(() => window.said.join(' | '));
  await primetime.menu('Settings…');
  await primetime.choose('Always');
  await primetime.press('Escape');
  await expect.poll(said).toMatch(/Question 1 \| What is/);
  expect(await said()).not.toContain('A: ');
  await primetime.page.getByRole('button', { name: /Show the choices/ }).click();
  await expect.poll(said).toMatch(/A: .* \| B: /);
});
