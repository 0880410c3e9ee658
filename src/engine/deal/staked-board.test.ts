import fc from 'fast-check';
import { expect, test } from 'vitest';
import { ladderOf, STANDARD_LADDER } from '../millionaire/format';
import { dollars } from '../money';
import { MOODS, offerFor } from './banker';
import { offerCountsOf, total } from './money-board';
import { stakedBoard, stakeFor } from './staked-board';

const LADDERS = STANDARD_LADDER.map((_, index) => ladderOf(index + 1));
const PRIZES = [...new Set(LADDERS.flat().map(({ prize }) => prize))];

test.each(PRIZES)('a prize of %i cents is exactly the mean of ten different round amounts', (prize) => {
  const { amounts } = stakedBoard(stakeFor(prize));
  expect([amounts.length, new Set(amounts).size, total(amounts)]).toEqual([10, 10, 10 * prize]);
  expect(amounts.at(-1)).toBeGreaterThanOrEqual(4 * prize);
  for (const amount of amounts) expect(String(amount / 100)).toMatch(/^\d\d?5?0+$/);
});

test('someone who won nothing gets a board that cannot pay as much as the first rung', () => {
  const { amounts } = stakedBoard(stakeFor(0));
  expect(amounts).toEqual([1, 3, 6, 20, 30, 60, 80, 100, 200, 500].map(dollars));
  expect(amounts.at(-1)).toBeLessThan(Math.min(...PRIZES));
});

test('every offer lies between the smallest and the largest amount that is left', () => {
  const positions = fc.constantFrom(0, ...PRIZES).chain((prize) => {
    const board = stakedBoard(stakeFor(prize));
    const left = fc
      .constantFrom(...offerCountsOf(board))
      .chain((count) => fc.subarray([...board.amounts], { minLength: count, maxLength: count }));
    return fc.tuple(fc.constant(board), left, fc.nat(MOODS - 1));
  });
  const isBetween = fc.property(positions, ([board, left, mood]) => {
    const offer = offerFor(board, 'tv', left, mood);
    return offer > Math.min(...left) && offer < Math.max(...left);
  });
  fc.assert(isBetween, { seed: 1, numRuns: 5000 });
});
