import { expect, test } from 'vitest';
import { TYPING_GAP_MS } from './early-digit';
import { characterOf, TypedAnswer } from './typed-answer';

const REMAINDERS = ['7 r 2', '7 r 1', '2 r 7', '6 r 12'];
const RATIOS = ['3 : 5', '5 : 3', '1 : 12', '11 : 2'];
const MIXED = ['2 3/4', '5 3/4', '2 1/4', '3 1/4'];
const AREAS = ['12 cm²', '14 cm²', '120 cm²', '7 cm²'];

/** Returns the choice that the keys select, and those keys that are left for the board's shortcuts. */
function type(keys, choices, gap = 0) {
  const typing = new TypedAnswer();
  const left = [...keys].filter((key, index) => {
    const character = characterOf(key, key, choices);
    if (character) typing.add(character, index * gap, choices);
    return !character && !typing.addAfterNumber(key, index * gap, choices);
  });
  return [choices[typing.indexAmong(choices)], left.join('')];
}

test.each([
  ['7r2', REMAINDERS, '7 r 2'],
  ['7 R 2', REMAINDERS, '7 r 2'],
  ['6...12', REMAINDERS, '6 r 12'],
  ['72', REMAINDERS, undefined],
  ['3:5', RATIOS, '3 : 5'],
  ['11 : 2', RATIOS, '11 : 2'],
  ['2 3/4', MIXED, '2 3/4'],
  ['23/4', MIXED, undefined],
  ['12', AREAS, '12 cm²'],
  ['12 cm', AREAS, '12 cm²'],
  ['40', ['140°', '40°'], '40°'],
])('typing %s among %j selects %s', (keys, choices, selected) => {
  expect(type(keys, choices)).toEqual([selected, '']);
});

test('a key is still a shortcut before any number, or after a pause', () => {
  expect([type('r ', REMAINDERS), type('12c', AREAS.slice(0, 2), TYPING_GAP_MS)]).toEqual([
    [undefined, 'r '],
    ['12 cm²', 'c'],
  ]);
});
