import { expect, test } from 'vitest';
import { needsDarkMat } from './mat';

const COLOURS = {
  clear: [0, 0, 0, 0],
  white: [255, 255, 255, 255],
  black: [0, 0, 0, 255],
  red: [216, 27, 96, 255],
};

test.each([
  [{ clear: 95, white: 5 }, true],
  [{ clear: 90, white: 7, red: 3 }, true],
  [{ clear: 95, black: 5 }, false],
  [{ clear: 50, white: 47, black: 3 }, false],
  [{ clear: 50, red: 50 }, false],
  [{ white: 100 }, false],
  [{ clear: 100 }, false],
])('a picture of %j needs a dark mat: %s', (counts, expected) => {
  const pixels = Object.entries(counts).flatMap(([name, count]) => Array(count).fill(COLOURS[name]).flat());
  expect(needsDarkMat(pixels)).toBe(expected);
});
