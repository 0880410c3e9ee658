import fc from 'fast-check';
import { expect, test } from 'vitest';
import { number } from './number';
import { hasTwoReadings, readNumeral } from './numeral';

test.each([
  ['25', '25'],
  [' +025 ', '25'],
  ['0,5', '0.5'],
  ['.5', '0.5'],
  ['5.', '5'],
  ['0,125', '0.125'],
  ['2.50', '2.50'],
  ['−3', '-3'],
  ['- 3', '-3'],
  ['１２．５', '12.5'],
  ['3。5', '3.5'],
  ['1 / 2', '1/2'],
  ['1 1/2', '3/2'],
  ['-1½', '-3/2'],
  ['¾', '3/4'],
  ['1,234,567.5', '1234567.5'],
  ['1.234.567,5', '1234567.5'],
  ['1.234,567', '1234.567'],
  ['300\u202f000', '300000'],
  ['6.02e23', '602000000000000000000000'],
  ['1,6E-19', '0.00000000000000000016'],
])('“%s” is %s in every language', (typed, numeral) => {
  expect([readNumeral(typed, '.'), readNumeral(typed, ',')]).toEqual([numeral, numeral]);
});

test.each(['', '-', '.', '1/0', '1/', '1.2.3', '12,34,56', '1 2', '10²', '2x', '1-2', '--1', '9'.repeat(41)])(
  '“%s” is not a number',
  (typed) => {
    expect(readNumeral(typed)).toBeNull();
  },
);

test('only a comma before three digits depends on the language', () => {
  expect([readNumeral('1,500', '.'), readNumeral('1,500', ',')]).toEqual(['1500', '1.500']);
  expect([readNumeral('1.500', '.'), readNumeral('1.500', ',')]).toEqual(['1.500', '1.500']);
  expect(['1,500', '-1.500', '0,500', '1,50', '1500,000'].filter(hasTwoReadings)).toEqual([
    '1,500',
    '-1.500',
  ]);
});

test('reading a stored number again changes nothing', () => {
  const typed = fc.string({ unit: fc.constantFrom(...'0012359.,/- e'), maxLength: 9 });
  fc.assert(
    fc.property(typed, (text) => {
      const numeral = readNumeral(text);
      if (numeral !== null) expect(readNumeral(numeral, ',')).toBe(numeral);
    }),
    { seed: 1, numRuns: 3000 },
  );
});

test('a number is judged by its exact value, and a tolerance includes its edges', () => {
  const right = (answer, tolerance, responses) =>
    responses.filter((response) => number.isRight({ answer, tolerance }, response));
  expect(right('0.5', '0', ['0.50', '1/2', '2/4', '0.51', '-0.5', 'A'])).toEqual(['0.50', '1/2', '2/4']);
  expect(right('9.8', '0.1', ['9.7', '9.9', '9.69', '9.901'])).toEqual(['9.7', '9.9']);
  expect(right('9007199254740993', '0', ['9007199254740992'])).toEqual([]);
});
