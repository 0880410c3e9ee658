import { deal } from '../src/engine/deal/show';
import { formatMoney } from '../src/engine/money';
import { expect, test } from './primetime';
import { DEAL } from './screens';
import { SIZES } from './tour';

const inCase = (seed, number) => formatMoney(deal.start({ banker: 'tv' }, seed).contents[number - 1]);

// The amounts are compared with the command line's, which are in dollars.
test.beforeEach(({ primetime }) => void (primetime.country = 'US'));

test('a deal by mouse pays the offer and opens the player’s case', async ({ primetime }) => {
  await primetime.launchQuick(['--game=deal', '--seed=-7']);
  await primetime.button('Case 26').dblclick();
  for (const number of [1, 2, 3, 4, 5, 6]) {
    await primetime.sees(new RegExp(`Open ${7 - number} more case`));
    await primetime.button(`Case ${number}`).dblclick();
  }
  await expect(primetime.announcement).toContainText(`Case 6 held ${inCase(-7, 6)}. The Banker offers $`);
  const [offer] = /\$[\d,.]+/.exec(await primetime.region('Offer').innerText());
  await primetime.button('Deal').click();
  await primetime.button('Confirm: Deal').click();
  await primetime.button('Continue').click();
  await expect(primetime.result).toContainText(`You sold your case for ${offer}. It held ${inCase(-7, 26)}.`);
});

for (const [key, verb, wonCase] of [
  ['s', 'swapped for', 26],
  ['k', 'kept', 1],
]) {
  test(`a whole game by keyboard alone, in which the player ${verb} a case`, async ({ primetime }) => {
    await primetime.launchQuick();
    await primetime.press('Tab', 'Tab', 'Tab', 'Tab');
    await expect(primetime.playButton(DEAL)).toBeFocused();
    await primetime.press('Enter');
    await primetime.board();
    const { seed } = primetime.openGame.record;
    await primetime.playToOffer(9);
    await primetime.decide('n');
    await primetime.decide(key);
    await primetime.toResult();
    await expect(primetime.result).toContainText(`You ${verb} ${inCase(seed, wonCase)}.`);
  });
}

test('arrows and digits select a case, and a bad number says what is allowed', async ({ primetime }) => {
  await primetime.launchQuick();
  await primetime.play(DEAL);
  await primetime.press('2', '7');
  await primetime.sees('Case 27 is not on stage. Choose a closed case, from 1 to 26');
  await primetime.press('Enter', 'ArrowRight', 'ArrowRight', 'ArrowDown', 'ArrowDown');
  await expect(primetime.button('Case 15')).toBeFocused();
  await primetime.press('Enter');
  await primetime.sees('Open 6 more cases');
  expect(primetime.openGame.record.moves).toEqual([15]);
});

test('clicking on through the beats makes no move, even over No deal', async ({ primetime }) => {
  await primetime.launchQuick(['--game', 'deal', '--seed', '7']);
  await primetime.playToOffer(1);
  const { x, y, width, height } = await primetime.button('No deal').boundingBox();
  await primetime.decide('n');
  await primetime.openAny(4);
  await primetime.holdBeats();
  await primetime.press('1', '2', 'Enter');
  await primetime.sees('Opening case 12');
  for (let count = 0; count < 12; count++) await primetime.page.mouse.click(x + width / 2, y + height / 2);
  await primetime.sees('Deal, or no deal?');
  expect(primetime.openGame.record.moves.at(-1)).toBe(12);
});

test('a number typed across the end of a beat is read whole, and a click on the top bar keeps it', async ({
  primetime,
}) => {
  await primetime.launch(['--game', 'deal', '--seed', '7']);
  await primetime.holdBeats();
  await primetime.typeCase(26);
  await primetime.press('5', 'Enter');
  await primetime.sees('Opening case 5');
  await primetime.press('1', 'Enter', '2');
  await primetime.button('Mute').click();
  await primetime.press('Enter');
  await primetime.sees('Opening case 12');
});

test('Up and Down pick the same cases at every window size', async ({ primetime }) => {
  await primetime.launchQuick(['--game', 'deal']);
  for (const size of [...SIZES, [900, 600], [1366, 697]]) {
    await primetime.resize(...size);
    await primetime.press('2', 'ArrowDown', 'ArrowDown');
    await expect(primetime.button('Case 15')).toBeFocused();
    await primetime.press('ArrowUp', 'ArrowUp');
    await expect(primetime.button('Case 2')).toBeFocused();
  }
});
