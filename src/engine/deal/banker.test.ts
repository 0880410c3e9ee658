import fc from 'fast-check';
import { expect, test } from 'vitest';
import { dollars } from '../money';
import { MOODS, offerFor } from './banker';
import { AMOUNTS, CLOSED_AT_OFFER, STANDARD_BOARD, total } from './money-board';

const boards = fc
  .constantFrom(...CLOSED_AT_OFFER)
  .chain((size) => fc.subarray([...AMOUNTS], { minLength: size, maxLength: size }));
const moods = fc.nat(MOODS - 1);

test.each([
  // Round 9's ratios are .814 .952 .990 1.000 1.056, worked by hand.
  [[0.01, 1_000_000], 0, 407_000],
  [[0.01, 1_000_000], 4, 528_000],
  [[1000, 5000], 1, 2900],
  [[100, 500], 0, 250],
  [[10, 75], 2, 42],
  [[1, 5], 0, 2.44],
  [[400, 500], 0, 425], // 366 is under the smallest amount, so the midpoint of 400 and 450
])('the tv Banker, on %j in mood %i of 0..4, offers $%d', (board, fifth, offer) => {
  expect(offerFor(STANDARD_BOARD, 'tv', board.map(dollars), (fifth * MOODS) / 5)).toBe(dollars(offer));
});

test('every tv offer lies strictly between the smallest and largest amounts', () => {
  const holds = (board, mood) =>
    offerFor(STANDARD_BOARD, 'tv', board, mood) > board[0] &&
    offerFor(STANDARD_BOARD, 'tv', board, mood) < board.at(-1);
  fc.assert(fc.property(boards, moods, holds), { seed: 1, numRuns: 5000 });
});

test('the classic Banker offers 75% to 110% of the mean, in dollars from $100 and cents below', () => {
  expect([0, MOODS - 1].map((mood) => offerFor(STANDARD_BOARD, 'classic', [100, 500], mood))).toEqual([
    225, 330,
  ]);
  fc.assert(
    fc.property(boards, moods, (board, mood) => {
      const [offer, mean] = [offerFor(STANDARD_BOARD, 'classic', board, mood), total(board) / board.length];
      const step = offer >= 10_000 ? 100 : 1;
      return offer % step === 0 && offer >= mean * 0.75 - step / 2 && offer <= mean * 1.1 + step / 2;
    }),
    { seed: 1, numRuns: 5000 },
  );
});
