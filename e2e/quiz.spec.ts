import fs from 'node:fs';
import path from 'node:path';
import { readBank } from '../src/quiz-bank/read-bank';
import { expect, test } from './primetime';

const BANK = readBank('out/quiz', 'en');
/** A heap's snapshot escapes anything but plain letters, so only plain explanations can be looked for in one. */
const SAMPLES = BANK.map(({ explanation }) => explanation)
  .filter((text) => /^[\w ,.]{40,}$/.test(text))
  .filter((_, index) => index % 50 === 0);
const countIn = (text) => SAMPLES.filter((sample) => text.includes(sample)).length;

async function samplesInMain(primetime) {
  const file = path.join(primetime.folder, 'main.heapsnapshot');
  await primetime.app.evaluate(
    (_electron, file) => process.getBuiltinModule('v8').writeHeapSnapshot(file),
    file,
  );
  return countIn(fs.readFileSync(file, 'latin1'));
}

test('the Quiz’s bank is in no bundle, is loaded by main only when it is played, and is out of a window’s reach', async ({
  primetime,
}) => {
  const bundles = fs
    .readdirSync('out', { recursive: true, encoding: 'utf8' })
    .filter((name) => /\.[cm]?js$/.test(name));
  expect(bundles.filter((name) => countIn(fs.readFileSync(path.join('out', name), 'utf8')) > 0)).toEqual([]);
  const served = fs.readdirSync('out/renderer', { recursive: true, encoding: 'utf8' });
  expect(served.filter((name) => name.endsWith('.json'))).toEqual([]);

  await primetime.launchQuick();
  await primetime.call('remember', { playsQuiz: true });
  expect(await samplesInMain(primetime)).toBe(0);

  const setup = { show: 'millionaire', options: { mode: 'quiz-adults', subjects: [] } };
  await primetime.call('start', { source: { from: 'random', setup } });
  expect(SAMPLES.length).toBeGreaterThan(3);
  expect(await samplesInMain(primetime)).toBe(SAMPLES.length);
});
