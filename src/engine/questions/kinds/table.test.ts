import * as v from 'valibot';
import { expect, test } from 'vitest';
import { LIFELINES } from '../../millionaire/moves';
import { KindFieldsSchema, ResponseSchema } from './table';

test('stored letters are responses, and no other move is', () => {
  const moves = ['A', 'B', 'C', 'D', 'E', 'a', '', 'none', 'withdraw', 'deal', 'keep', ...LIFELINES];
  expect(moves.filter((move) => v.is(ResponseSchema, move))).toEqual(['A', 'B', 'C', 'D']);
});

test.each([
  [{ choices: ['Yes', 'No'], answer: 'B' }, true],
  [{ choices: ['Yes', 'No'], answer: 'C' }, false],
  [{ choices: ['Yes'], answer: 'A' }, false],
  [{ choices: ['1', '2', '3', '4', '5'], answer: 'A' }, false],
  [{ choices: ['Yes', 'No'], answer: 'A', kind: 'essay' }, false],
])('the stored fields %j are accepted: %s', (fields, isAccepted) => {
  expect(v.is(KindFieldsSchema, { kind: 'choice', ...fields })).toBe(isAccepted);
});
