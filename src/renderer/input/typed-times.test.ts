import { expect, test } from 'vitest';
import { characterOf, TypedAnswer } from './typed-answer';

const TIMES = ['1:10', '11:00', '12:15', '3:00'];
const PRICES = ['2.50', '2.55', '3.50', '3.05'];

test.each([
  ['12:15', TIMES, '12:15'],
  ['12.15', TIMES, '12:15'],
  ['1215', TIMES, '12:15'],
  ['110', TIMES, '1:10'],
  ['1100', TIMES, '11:00'],
  ['3', TIMES, '3:00'],
  ['12', TIMES, undefined],
  ['2.5', PRICES, '2.50'],
  ['2,55', PRICES, '2.55'],
  ['3', PRICES, undefined],
  ['2.5', ['2.50', '2.5'], '2.5'],
])('typing %s among %j selects %s', (keys, choices, selected) => {
  const typing = new TypedAnswer();
  for (const key of keys) typing.add(characterOf(key, key, choices), 0, choices);
  expect(choices[typing.indexAmong(choices)]).toBe(selected);
});
