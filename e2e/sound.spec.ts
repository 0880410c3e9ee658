import { TENSIONS } from '../src/renderer/board/presentation';
import { CUES } from '../src/renderer/sound/cues';
import { Host } from './host';
import { expect, test } from './primetime';
import { loadSound, record } from './recording';
import { MILLIONAIRE } from './screens';

/** Runs in the page. Tracks the loops that are playing, and counts the tones of cues. */
function listen() {
  window.heard = { loops: new Set(), tones: 0, context: null };
  for (const { prototype } of [AudioBufferSourceNode, OscillatorNode]) {
    const { start } = prototype;
    prototype.start = function (at) {
      start.call(this, at);
      if (this.context instanceof OfflineAudioContext) return;
      window.heard.context = this.context;
      if (!this.loop) return void window.heard.tones++;
      window.heard.loops.add(this);
      const { stop } = this;
      this.stop = (when) => (window.heard.loops.delete(this), stop.call(this, when));
    };
  }
}

const heardIn = (page) =>
  page.evaluate(() => {
    const { loops, tones, context } = window.heard;
    return { loops: [...loops].map(({ loopEnd }) => Math.round(loopEnd)), tones, state: context?.state };
  });

const hears = (page, sounds) => expect.poll(() => heardIn(page), { intervals: [50] }).toMatchObject(sounds);

/** Millionaire's first two loops, by their lengths in seconds. */
const [CALM, TIGHTER] = [13, 11];

test('the music tightens, lies under the cues and loops with no click, and nothing clips', async ({
  primetime,
}) => {
  await primetime.launch();
  const { page } = primetime;
  await loadSound(page);
  const cues = await Promise.all(Object.keys(CUES).map((cue) => record(page, `cue-${cue}`, { cue })));
  const themes = [];
  for (const show of ['millionaire', 'deal']) {
    const recordAt = async (tension) => ({
      ...(await record(page, `music-${show}-${tension}`, { music: [show, tension] })),
      music: [show, tension],
    });
    themes.push(await Promise.all(TENSIONS.map(recordAt)));
  }
  const loops = themes.flat();
  const highest = (recordings) => recordings.toSorted((a, b) => b.peak - a.peak)[0];
  const both = await record(page, 'loudest-together', {
    music: highest(loops).music,
    cue: highest(cues).name.replace('cue-', ''),
  });
  console.table([...cues, ...loops, both]);

  for (const { name, loudest, end } of cues) {
    expect.soft(loudest, name).toBeGreaterThan(Math.max(...loops.map(({ rms }) => rms)) + 4);
    expect.soft(loudest, name).toBeLessThan(-10);
    expect.soft(end, `${name} is over before the audio is suspended`).toBe(0);
  }
  for (const { name, rms, quietest, seamCorner } of loops) {
    expect.soft(rms, name).toBeGreaterThan(-33);
    expect.soft(quietest, `${name} has no gap`).toBeGreaterThan(-42);
    expect.soft(seamCorner, name).toBeLessThan(-6);
  }
  for (const theme of themes) {
    for (const [index, { name, rms, strikesPerSecond }] of theme.slice(1).entries()) {
      expect.soft(rms, name).toBeGreaterThan(theme[index].rms);
      expect.soft(strikesPerSecond, name).toBeGreaterThan(theme[index].strikesPerSecond * 1.15);
    }
  }
  expect(both.peak).toBeLessThan(-1);
  // The loudest cue and the loudest loop would not clip even if their peaks came at the same moment.
  expect(10 ** (highest(cues).peak / 20) + 10 ** (highest(loops).peak / 20)).toBeLessThan(1);
});

test('moves make sounds and a board has music, unless muted, hidden or left', async ({ primetime }) => {
  await primetime.launchQuick();
  const { page } = primetime;
  await page.evaluate(listen);
  await primetime.press('m');
  await primetime.page.getByRole('img', { name: 'Sound is off' }).waitFor();
  await primetime.play(MILLIONAIRE);
  await primetime.climbTo(5);
  expect(await heardIn(page)).toEqual({ loops: [], tones: 0 });
  await primetime.press('m');
  await hears(page, { loops: [CALM], tones: 0 });
  await primetime.climbTo(6);
  await hears(page, { loops: [TIGHTER] });
  expect((await heardIn(page)).tones).toBeGreaterThan(0);

  // Fake the page's visibility, because Playwright keeps a page visible even when its window is hidden.
  for (const [value, loops] of [
    ['hidden', []],
    ['visible', [TIGHTER]],
  ]) {
    await page.evaluate((value) => {
      Object.defineProperty(document, 'visibilityState', { value, configurable: true });
      document.dispatchEvent(new Event('visibilitychange'));
    }, value);
    await hears(page, { loops });
  }
  await primetime.goHome();
  await hears(page, { loops: [], state: 'suspended' });
});

test('a hosted safety net is a moment in both windows, with music only in the host’s', async ({
  primetime,
}) => {
  await primetime.launch();
  await primetime.page.evaluate(listen);
  const host = new Host(primetime);
  await host.setUp({ way: 'Hot seat', options: ['None'] });
  await host.saveList('ladder', { name: 'Treats', lines: ['A sticker', 'A badge', 'A book'], nets: [1] });
  await host.start();
  await primetime.openProjector();
  const { page, projector } = primetime;
  await projector.evaluate(listen);
  await host.step('Show the choices');
  await host.enter('R');
  await host.step('Lock in', 'Reveal');
  await Promise.all(
    primetime.pages.map((each) => expect(each.getByTestId('safety-net')).toContainText('A sticker')),
  );
  await expect(primetime.announcement).toContainText('Yours to keep, whatever happens: A sticker.');
  await host.passWorking();
  await host.step('Next question');
  await expect(projector.locator('svg[data-tension="1"]')).toBeVisible();
  await hears(page, { loops: [TIGHTER] });
  expect(await heardIn(projector)).toEqual({ loops: [], tones: 0 });

  await host.step('Show the choices');
  await host.enter('W');
  await host.step('Lock in', 'Reveal');
  await hears(page, { loops: [] });
});
