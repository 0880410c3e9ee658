import { expect, test } from 'vitest';
import { ladderOf, STANDARD_LADDER } from '../../../../engine/millionaire/format';
import { netJustReached, tensionAt } from './ladder-progress';

test.each([
  [15, '000001111122223'],
  [6, '001123'],
  [5, '00113'],
  [3, '013'],
])('on a ladder of %i rungs the tension goes %s', (rungs, tensions) => {
  const ladder = ladderOf(rungs);
  expect(ladder.map((_, index) => tensionAt(ladder, index + 1)).join('')).toBe(tensions);
});

const OUTCOMES = { R: 'right', W: 'wrong', J: 'jumped' };
const netAfter = (ladder, answers) =>
  netJustReached(
    ladder,
    [...answers].map((letter) => OUTCOMES[letter]),
  );

test.each([
  ['RRRR', undefined],
  ['RRRRR', 8000_00],
  ['RRRRRR', undefined],
  ['RRRRW', undefined],
  ['RRRRJ', undefined],
  ['RRRRJR', 8000_00],
  ['RRRRRJR', undefined],
  ['RRRRRRRRRR', 60_000_00],
])('the answers %s have just made %s safe', (answers, amount) => {
  expect(netAfter(STANDARD_LADDER, answers)?.amount).toBe(amount);
});

test('a net is a moment if it holds a prize in words, but not if it holds nothing or ends the game', () => {
  const ladder = [{ prize: 0 }, { prize: 0, words: 'A sticker' }, { prize: 500 }].map((rung) => ({
    ...rung,
    isSafetyNet: true,
  }));
  expect(['R', 'RR', 'RRR'].map((answers) => netAfter(ladder, answers))).toEqual([
    null,
    { amount: 0, words: 'A sticker' },
    null,
  ]);
});
