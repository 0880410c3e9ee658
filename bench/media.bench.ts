import { test } from '@playwright/test';
import { flag } from '../e2e/test-pictures';
import { timeMoves } from './in-page';
import { elapsedMs, median, report } from './report';
import { newFolder } from './running-app';
import { withApp } from './watched-app';

const PICTURES = 1000;
const ROUNDS = 3;
const GAMES = 5;

/** Runs in the page: adds the pictures one by one, and makes a pack with a question for each. */
async function addPack(flags) {
  const put = [];
  for (const [place, text] of flags.entries()) {
    const { value } = await window.api.call('addPicture', {
      from: 'bytes',
      bytes: Uint8Array.fromBase64(text),
    });
    const question = {
      text: 'Which flag is this?',
      right: `Land ${place}`,
      wrong: [],
      picture: { ...value, alt: '' },
    };
    put.push({ id: `flag-${place}`, place, question });
  }
  const { value: packId } = await window.api.call('newPack');
  const reply = await window.api.call('editPack', { packId, put });
  if (!reply.ok) throw new Error(JSON.stringify(reply.reason));
  return packId;
}

test('1,000 stored pictures', async () => {
  const [bare, full] = [newFolder(), newFolder()];
  const flags = Array.from({ length: PICTURES }, (_, number) => flag(number).toString('base64'));
  let packId;
  await withApp(full, async ({ page }) => {
    await page.getByRole('main').waitFor();
    const ms = await elapsedMs(async () => (packId = await page.evaluate(addPack, flags)));
    console.log(`        Adding a small drawing: ${(ms / PICTURES).toFixed(1)} ms`);
  });

  const times = { [bare]: [], [full]: [] };
  for (let round = 0; round < ROUNDS; round++) {
    for (const folder of [bare, full]) {
      await withApp(folder, async (app) => {
        await app.page.getByRole('main').waitFor();
        // The window has been shown every picture, as it would be after some editing.
        if (folder === full) await app.call('openPack', { packId });
        times[folder].push(...(await app.page.evaluate(timeMoves, GAMES)).any);
      });
    }
  }
  const [value, baseline] = [median(times[full]), median(times[bare])];
  report({
    what: 'A move with 1,000 pictures stored',
    value,
    against: 'with none',
    baseline,
    unit: 'ms',
    atMost: 1.2,
  });
});
