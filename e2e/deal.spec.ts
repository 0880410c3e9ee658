import { deal } from '../src/engine/deal/game';
import { formatMoney } from '../src/engine/money';
import { expect, test } from './primetime';
import { DEAL } from './screens';

const inCase = (seed, number) => formatMoney(deal.start({ banker: 'tv' }, seed).contents[number - 1]);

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
  await primetime.button('Continue').click();
  await expect(primetime.result).toContainText(`You sold your case for ${offer}. It held ${inCase(-7, 26)}.`);
});

for (const [key, verb, wonCase] of [
  ['s', 'swapped for', 26],
  ['k', 'kept', 1],
]) {
  test(`a whole game by keyboard alone, in which the player ${verb} a case`, async ({ primetime }) => {
    await primetime.launchQuick();
    await primetime.press('Tab', 'Tab', 'Enter');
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
