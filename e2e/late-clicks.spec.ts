import { expect, test } from './primetime';
import { settle } from './tour';

const centreOf = async (control) => {
  const { x, y, width, height } = await control.boundingBox();
  return [x + width / 2, y + height / 2];
};

/** Clicks 300 ms after `bringUp` shows something. Animations are paused, so the machine's speed does not matter. */
async function clickJustAfter({ page }, bringUp, point) {
  await settle(page);
  const session = await page.context().newCDPSession(page);
  await session.send('Animation.enable');
  await session.send('Animation.setPlaybackRate', { playbackRate: 0 });
  await bringUp();
  await page.evaluate(() => document.getAnimations().forEach((animation) => (animation.currentTime = 300)));
  await page.mouse.click(...point);
  await session.send('Animation.setPlaybackRate', { playbackRate: 1 });
  await settle(page);
}

test('a click meant for a case does not answer the offer, nor one meant for the offer open a case', async ({
  primetime,
}) => {
  await primetime.launchQuick(['--game', 'deal', '--seed', '7']);
  await primetime.resize(1280, 720);
  await primetime.openAny(6);
  // The No deal button appears over the bottom of this case.
  const { x, y, width, height } = await primetime.button('Case 19').boundingBox();
  const place = [x + width / 2, y + height * 0.85];
  await clickJustAfter(primetime, () => primetime.typeCase(7), place);
  expect(primetime.openGame.record.moves).toEqual([1, 2, 3, 4, 5, 6, 7]);

  // Once the player has had the chance to see the button, the same click counts as a response.
  await primetime.press('Shift');
  await primetime.page.mouse.click(...place);
  await primetime.sees('Open 5 more cases');
  await primetime.openAny(5);
  const refuse = async () => {
    await primetime.decide('n');
    await primetime.sees('Open 4 more cases');
  };
  await clickJustAfter(primetime, refuse, place);
  expect(primetime.openGame.record.moves.slice(-2)).toEqual([12, 'no-deal']);
});

test('on any screen, a control that appears under the pointer takes no click at first', async ({
  primetime,
}) => {
  await primetime.launchQuick();
  const openDialog = async () => {
    await primetime.menu('Players…');
    await primetime.dialog.waitFor();
  };
  await openDialog();
  await settle(primetime.page);
  const place = await centreOf(primetime.button('Close'));
  await primetime.press('Escape');
  await primetime.page.mouse.move(...place);
  await clickJustAfter(primetime, openDialog, place);
  await expect(primetime.dialog).toBeVisible();
  await primetime.page.mouse.click(...place);
  await expect(primetime.dialog).toHaveCount(0);
});
