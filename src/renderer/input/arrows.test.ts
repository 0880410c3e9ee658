import { expect, test } from 'vitest';
import { neighbour } from './arrows';

const TIERS = [
  [1, 2, 3, 4, 5, 6],
  [7, 8, 9, 10, 11, 12, 13],
  [14, 15, 16, 17, 18, 19, 20],
  [21, 22, 23, 24, 25, 26],
];

test.each([
  [2, 'down down', [], 15],
  [2, 'down down up up', [], 2],
  [6, 'down down down up up up', [], 6],
  [21, 'up up up down down down', [], 21],
  [2, 'down', [8], 9],
  [2, 'down', [7, 8, 9, 10, 11, 12], 13],
  [2, 'down', [7, 8, 9, 10, 11, 12, 13], 15],
  [2, 'up', [], undefined],
  [6, 'right', [7], 8],
  [1, 'left', [26], 25],
  [26, 'right', [], 1],
  [undefined, 'up', [1], 2],
])('from case %s, %s with %j open is %s', (from, keys, opened, to) => {
  const press = (at, key) => neighbour(TIERS, at, `arrow${key}`, (number) => !opened.includes(number));
  expect(keys.split(' ').reduce(press, from)).toBe(to);
});
