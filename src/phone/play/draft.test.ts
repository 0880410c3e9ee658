import fc from 'fast-check';
import { expect, test } from 'vitest';
import { isNumeral, LONGEST_NUMERAL } from '../../engine/questions/kinds/numeral';
import { LONGEST_DRAFT, numeralOf, withKey } from './draft';

const typed = (keys) =>
  numeralOf([...keys].map((key) => (key === '<' ? 'Backspace' : key)).reduce(withKey, ''));

test.each([
  ['007', '7'],
  ['.5', '0.5'],
  ['-.50', '-0.50'],
  ['12-', '-12'],
  ['-12-', '12'],
  ['3/04', '3/4'],
  ['1.2.3/4', '1.234'],
  ['5.', '5'],
  ['12<3', '13'],
  ['3/', null],
  ['/', null],
  ['-', null],
])('the keys %s give %s', (keys, numeral) => {
  expect(typed(keys)).toBe(numeral);
});

test('any keys give a number that the engine takes, or none yet', () => {
  expect(LONGEST_DRAFT).toBe(LONGEST_NUMERAL);
  const keys = fc.array(fc.constantFrom(...'0123456789-./<'), { maxLength: 90, size: 'max' });
  fc.assert(fc.property(keys, (pressed) => typed(pressed) === null || isNumeral(typed(pressed))));
});
