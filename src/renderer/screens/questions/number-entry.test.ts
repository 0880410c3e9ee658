import { expect, test } from 'vitest';
import { english } from '../../../messages/words';
import { howItWasRead, readAnswer, readTolerance, rightRangeOf } from './number-entry';
import { statusOf } from './status';

test.each([
  ['25', { right: '25' }],
  ['25 m/s', { right: '25', unit: 'm/s' }],
  ['0,5kg', { right: '0.5', unit: 'kg' }],
  ['−5 °C', { right: '-5', unit: '°C' }],
  ['9.8 ± 0.1 m/s²', { right: '9.8', tolerance: '0.1', unit: 'm/s²' }],
  ['9.8 +/- 0.1', { right: '9.8', tolerance: '0.1' }],
  ['3 × 10⁸ m s-1', { right: '300000000', unit: 'm s-1' }],
  ['1.6x10^-3 eV', { right: '0.0016', unit: 'eV' }],
  ['1 1/2 cups', { right: '3/2', unit: 'cups' }],
  ['£1,500', { right: '1500', unit: '£' }],
  ['２５米', { right: '25', unit: '米' }],
  ['40%', { right: '40', unit: '%' }],
])('“%s” is a number', (typed, answer) => {
  expect(readAnswer(typed, '.')).toEqual(answer);
});

test.each(['', 'Mars', '3 or 4', '2x + 1', '1/', '10²', '5 m 20 cm', '£5 million', '1-2'])(
  '“%s” stays as it was typed',
  (typed) => {
    expect(readAnswer(typed, '.')).toEqual({ right: typed });
  },
);

test('a tolerance may have its sign and the answer’s unit, but no other unit', () => {
  const read = ['±0,5', '0.5 m', '5%', ''].map((typed) => readTolerance(typed, 'm', '.'));
  expect(read).toEqual(['0.5', '0.5', '5%', undefined]);
});

test('a number with two readings is explained, and a tolerance is spelt out', () => {
  expect(english.say(howItWasRead('1,500 m', '.'))).toContain('the whole number 1500');
  expect(english.say(howItWasRead('1.500', ','))).toContain('a decimal. For thousands, write 1500');
  expect([howItWasRead('1.500', '.'), howItWasRead('1,5', ',')]).toEqual([null, null]);
  expect(english.say(rightRangeOf({ right: '9.8', tolerance: '0.1' }, ','))).toContain('from 9,7 to 9,9');
});

test.each([
  [{ kind: 'order', items: ['Ant', '', 'Cat'] }, '1 more thing'],
  [{ kind: 'order', items: ['Ant', 'Cat', 'Ant '] }, '“Ant” is there twice'],
  [{ kind: 'number', right: 'fast' }, 'must be a number'],
  [{ kind: 'number', right: '25' }, 'Ready to play'],
  [{ kind: 'number', right: '25', needsPicture: true }, 'until it has its picture'],
  [{ right: '25 m/s' }, 'let players type the number'],
])('the editor says of %j: %s', (fields, words) => {
  expect(english.say(statusOf({ text: 'Q', right: '', wrong: [], ...fields }, false, '.'))).toContain(words);
});
