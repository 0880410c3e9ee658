import { expect, test } from 'vitest';
import { randomStream } from './random-stream';
import { parseSeed } from './seed';

const draw = (seed, rng, count, low, high) => {
  const stream = randomStream(seed, rng);
  return Array.from({ length: count }, () => stream.between(low, high));
};

test.each([
  ['libc++', [38, 13, 73, 10, 76, 6, 80, 65, 17, 2, 77, 72]], // libc++ 14
  ['libstdc++', [42, 100, 73, 94, 1, 13, 31, 100, 15, 24, 10, 40]], // GCC 12
  ['msvc', [42, 100, 73, 94, 1, 13, 31, 100, 15, 24, 10, 40]], // the same method as GCC's
])('%s draws 1..100 from seed 1 as the C++ library does', (rng, expected) => {
  expect(draw(1, rng, 12, 1, 100)).toEqual(expected);
});

test("msvc-legacy gives the counts on Microsoft's page on uniform_int_distribution", () => {
  const counts = Array(13).fill(0);
  for (const value of draw(1729, 'msvc-legacy', 200, 0, 12)) counts[value]++;
  expect(counts).toEqual([15, 21, 18, 15, 7, 21, 13, 10, 15, 13, 22, 13, 17]);
});

test('a seed is taken modulo 2^32', () => {
  expect(draw(-1, 'libc++', 20, 1, 100)).toEqual(draw(2 ** 32 - 1, 'libc++', 20, 1, 100));
  expect(draw(-1, 'libc++', 20, 1, 100)).not.toEqual(draw(1, 'libc++', 20, 1, 100));
});

test('a shuffle gives every order equally often', () => {
  const stream = randomStream(7);
  const counts = {};
  for (let round = 0; round < 24_000; round++) {
    const order = stream.shuffled([1, 2, 3, 4]).join('');
    counts[order] = (counts[order] ?? 0) + 1;
  }
  expect(Object.keys(counts)).toHaveLength(24);
  for (const count of Object.values(counts)) expect(Math.abs(count - 1000)).toBeLessThan(120);
});

test.each([
  '',
  ' ',
  'x',
  '1.5',
  '1e3',
  '0x10',
  '4294967296',
  '-2147483649',
  '1 2',
  '1,23',
  '1.234',
  '0,123',
  '10²',
])('%j is no seed', (text) => {
  expect(parseSeed(text)).toEqual({
    ok: false,
    reason: { id: 'seed.invalid', values: { least: -2147483648, most: 4294967295 } },
  });
});

test.each([
  [' 7 ', 7],
  ['-0', 0],
  ['１２３', 123],
  ['١٢٣', 123],
  ['๔๒', 42],
  ['1,234', 1234],
  ['４，２９４，９６７，２９５', 2 ** 32 - 1],
  ['−5', -5],
  ['\u200E–1,234', -1234],
  ['-2147483648', -(2 ** 31)],
  ['4294967295', 2 ** 32 - 1],
])('%j is a seed', (text, value) => {
  expect(parseSeed(text)).toEqual({ ok: true, value });
});
