// These tests read each sum back from the characters of its drawing and their positions, as a teacher marks a book.
// They work out what should be there with arithmetic of their own.

import { describe, expect, test } from 'vitest';
import { randomStream } from '../../../engine/random-stream';
import { wordsIn } from '../../../messages/translations';
import { drawingOf } from '../../table';
import { CELL } from './squared-paper';

const LOCALES = ['en', 'es-ES', 'es-MX', 'zh-Hant-HK', 'zh-Hans'];
const WORDS = Object.fromEntries(
  await Promise.all(LOCALES.map(async (locale) => [locale, await wordsIn({ locale, moneySign: '$' })])),
);

/** The rows of full-sized digits from the top down, the small digits, and the other shapes. */
function read(locale, operation, left, right) {
  const { shapes } = drawingOf({ kind: 'written', sums: [{ operation, left, right }] }, WORDS[locale]);
  const labels = shapes.filter(({ kind }) => kind === 'label').sort((a, b) => a.y - b.y || a.x - b.x);
  const digits = labels.filter(({ size, text }) => size > 30 && /\d/.test(text));
  const heights = [...new Set(digits.map(({ y }) => y))];
  return {
    rows: heights.map((y) => digits.filter((digit) => digit.y === y)),
    small: labels.filter(({ size }) => size < 30),
    signs: labels.flatMap(({ text }) => (/\d/.test(text) ? [] : text)).join(''),
    shapes,
  };
}

const textOf = (row) => row.map(({ text }) => text).join('');
/** The column that something stands in, or just to the right of. */
const placeOf = ({ x }, ones) => Math.ceil((ones.x - x) / CELL - 0.01) + 0;
/** What a row is worth, going by the columns that its digits stand in. */
const worthOf = (row, ones) => row.reduce((sum, digit) => sum + digit.text * 10 ** placeOf(digit, ones), 0);
const notesOf = (small, ones) => Object.fromEntries(small.map((note) => [placeOf(note, ones), +note.text]));
const placesOf = (number) => [...String(number)].map((_, place) => place);
const digitAt = (number, place) => Math.floor(number / 10 ** place) % 10;

/** A column's carry is whatever the columns on its right come to beyond themselves. */
const carriesOf = (longest, totalBelow, shift = 0) =>
  Object.fromEntries(
    placesOf(longest)
      .map((place) => [place + shift, Math.floor(totalBelow(10 ** place) / 10 ** place)])
      .filter(([, carry]) => carry > 0),
  );
const carriesAdding = (addends) =>
  carriesOf(Math.max(...addends), (unit) => addends.reduce((sum, addend) => sum + (addend % unit), 0));

/** Pairs of numbers, the larger first. Zeros and nines are common in them, since they make the hard cases. */
function pairs(longestSecond) {
  const stream = randomStream(longestSecond);
  const numberOf = (most) =>
    Array.from({ length: stream.below(most) }).reduce(
      (number) => 10 * number + stream.pick([0, 9, stream.below(10), stream.below(10)]),
      stream.between(1, 9),
    );
  return Array.from({ length: 300 }, () => [numberOf(5), numberOf(longestSecond)].sort((a, b) => b - a));
}

describe.each(LOCALES)('in %s', (locale) => {
  test('an addition has the right rows and carries', () => {
    for (const [a, b] of pairs(5)) {
      const { rows, small, signs } = read(locale, 'add', b, a);
      const ones = rows[0].at(-1);
      expect([rows.map((row) => worthOf(row, ones)), notesOf(small, ones), signs]).toEqual([
        [b, a, a + b],
        carriesAdding([a, b]),
        '+',
      ]);
    }
  });

  test('a subtraction shows every exchange, and each column then gives its digit of the answer', () => {
    for (const [a, b] of pairs(5)) {
      const { rows, small, shapes } = read(locale, 'subtract', a, b);
      const ones = rows[0].at(-1);
      expect(rows.map((row) => worthOf(row, ones))).toEqual([a, b, a - b]);
      const dotted = shapes.filter(({ kind }) => kind === 'circle').map((dot) => placeOf(dot, ones));
      const isAbove = ({ y }) => y < ones.y - 20;
      const rewritten = notesOf(small.filter(isAbove), ones);
      const smallOnes = notesOf(
        small.filter((note) => !isAbove(note)),
        ones,
      );
      const strikes = shapes.filter(({ kind, stroke }) => kind === 'path' && stroke === 'mark');
      const tops = placesOf(a).map((place) => {
        const got = smallOnes[place + 1] === 1 || dotted.includes(place + 1);
        return rewritten[place] ?? digitAt(a, place) + 10 * got - dotted.includes(place);
      });
      expect([tops.map((top, place) => top - digitAt(b, place)), strikes.length]).toEqual([
        placesOf(a).map((place) => digitAt(a - b, place)),
        Object.keys(rewritten).length,
      ]);
    }
  });

  test('a multiplication has a row for each digit, with the right carries', () => {
    for (const [a, b] of pairs(3)) {
      const { rows, small } = read(locale, 'multiply', a, b);
      const ones = rows[0].at(-1);
      const carriesBy = (place) => carriesOf(a, (unit) => (a % unit) * digitAt(b, place), place);
      const places = b < 10 ? [] : placesOf(b).filter((place) => digitAt(b, place) > 0);
      const products = places.map((place) => a * digitAt(b, place) * 10 ** place);
      const inRows = rows
        .slice(2, -1)
        .map(([{ y }]) => small.filter((note) => note.y > y && note.y < y + 20));
      const others = small.filter((note) => !inRows.flat().includes(note));
      expect([
        rows.map((row) => worthOf(row, ones)),
        [...inRows, others].map((notes) => notesOf(notes, ones)),
      ]).toEqual([
        [a, b, ...products, a * b],
        [...places.map(carriesBy), b < 10 ? carriesBy(0) : carriesAdding(products)],
      ]);
    }
  });

  test('a division has its quotient in the right place, and every subtraction or remainder is right', () => {
    for (const [a, b] of pairs(2)) {
      const [quotient, { rows, small, signs }] = [Math.floor(a / b), read(locale, 'divide', a, b)];
      const isBoxed = locale === 'es-ES';
      const [asked, length] = [rows[isBoxed ? 0 : 1], String(a).length];
      const dividend = isBoxed ? asked.slice(0, length) : asked.slice(-length);
      const ones = dividend.at(-1);
      expect(textOf(asked)).toBe(isBoxed ? `${a}${b}` : `${b}${a}`);
      const answer = isBoxed ? rows[1].filter(({ x }) => x > ones.x) : rows[0].filter(({ x }) => x <= ones.x);
      // A boxed quotient starts under the divisor. Any other ends over the dividend's ones.
      expect([+textOf(answer), answer.at(isBoxed ? 0 : -1).x]).toEqual([
        quotient,
        isBoxed ? asked[length].x : ones.x,
      ]);
      if (locale === 'en' && b <= 12) {
        const carried = dividend.map((digit, index) =>
          small.find(({ x }) => x < digit.x && x > dividend[index - 1]?.x),
        );
        expect([
          carried.map((note) => +(note?.text ?? 0)),
          signs,
          +textOf(rows[0].slice(answer.length)),
        ]).toEqual([dividend.map((_, index) => String(a).slice(0, index) % b), a % b > 0 ? 'r' : '', a % b]);
        continue;
      }
      const below = rows
        .slice(isBoxed ? 1 : 2)
        .map((row) => row.filter(({ x }) => x <= ones.x))
        .filter(({ length }) => length > 0)
        .map((row) => worthOf(row, ones));
      const steps = placesOf(quotient)
        .reverse()
        .filter((place) => digitAt(quotient, place) > 0)
        .flatMap((place) => {
          const unit = 10 ** place;
          const taken = (quotient - (quotient % (10 * unit))) * b;
          return [a - (a % unit) - taken, digitAt(quotient, place) * b * unit];
        });
      expect(below).toEqual([...steps.slice(1), a % b]);
    }
  });
});

test.each([
  ['en', '7136 9479 16615', (carry, rows) => carry.y > rows[2][0].y],
  ['es-ES', '7136 9479 16615', (carry, rows) => carry.y < rows[0][0].y],
  ['zh-Hans', '7136 9479 16615', (carry, rows) => carry.y > rows[1][0].y && carry.y < rows[2][0].y],
])('in %s, carries stand where schools write them', (locale, text, isPlaced) => {
  const { rows, small } = read(locale, 'add', 7136, 9479);
  expect([rows.map(textOf).join(' '), small.map((carry) => isPlaced(carry, rows))]).toEqual([
    text,
    [true, true],
  ]);
});

test.each([
  ['en', '758 67 5306 45480 50786'],
  ['es-ES', '758 67 5306 4548 50786'],
  ['zh-Hant-HK', '758 67 5306 45480 50786'],
  ['zh-Hans', '758 67 5306 4548 50786'],
])('in %s, the rows of 758 × 67 are %s', (locale, text) => {
  expect(read(locale, 'multiply', 758, 67).rows.map(textOf).join(' ')).toBe(text);
});
