import { expect, test } from 'vitest';
import { gradeName, luckLine } from './verdict';

test('a poor choice is named for which way it erred', () => {
  expect(gradeName({ choice: 'no deal', grade: 'blunder' }).id).toBe('grade.gamble.blunder');
  expect(gradeName({ choice: 'deal', grade: 'inaccuracy' }).id).toBe('grade.early.inaccuracy');
  expect(gradeName({ choice: 'deal', grade: 'best' }).id).toBe('grade.best');
});

test('a player who gambled good luck away is not called lucky', () => {
  expect(luckLine({ par: 100, luck: 900, winnings: 700 }).id).toBe('verdict.lucky');
  expect(luckLine({ par: 100, luck: 201, winnings: 1 }).id).toBe('verdict.even');
  expect(luckLine({ par: 100, luck: -99, winnings: 1 }).id).toBe('verdict.unlucky');
});
