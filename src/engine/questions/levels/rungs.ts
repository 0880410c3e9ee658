import type { FormLevel } from '../syllabus';
import type { Calculation } from '../sums/expression';
import {
  difference,
  division,
  either,
  eitherWayRound,
  oneOf,
  product,
  range,
  signedDifference,
  sum,
  where,
  type Form,
} from '../sums/form';

const DIGIT = range(2, 9);
const FACTOR = range(3, 9);
const HARD_FACTOR = range(6, 9);
const HARD_ROW = oneOf(6, 7, 8, 9, 11, 12);
const TEEN = range(13, 19);
const TWO_DIGITS = range(23, 98);
const THREE_DIGITS = range(123, 987);
const FOUR_DIGITS = range(1234, 9876);
const ROUND = oneOf(...[3, 4, 5, 6, 7, 8, 9].flatMap((digit) => [digit * 10, digit * 100]));

const table = (rows: Form, columns: Form): Form<Calculation> => eitherWayRound(product(rows, columns));

export const carrying = (left: Form, right: Form): Form<Calculation> =>
  where(sum(left, right), (a, b) => (a % 10) + (b % 10) > 10);

export const borrowing = (left: Form, right: Form): Form<Calculation> =>
  where(difference(left, right), (a, b) => a % 10 < b % 10);

/** Either `a + b × c` or `(a + b) × c`. Each is what the other gives if it is worked out in the wrong order. */
export const termFirst = (join: typeof sum, a: Form, b: Form, c: Form): Form<Calculation> =>
  either(join(a, product(b, c)), product(join(a, b), c));

/** Either `a × b + c` or `a × (b + c)`. */
export const termLast = (join: typeof sum, a: Form, b: Form, c: Form): Form<Calculation> =>
  either(join(product(a, b), c), product(a, join(b, c)));

/**
 * The forms that each of questions 1 to 15 may take. docs/levels.md says the same in words. Do not change a released
 * level: its stored games and game codes would give different questions.
 */
export const RUNGS: Record<FormLevel, readonly (readonly Form<Calculation>[])[]> = {
  junior: [
    [where(sum(DIGIT, DIGIT), (a, b) => a + b <= 10)],
    [difference(range(4, 10), range(2, 6))],
    [where(sum(DIGIT, DIGIT), (a, b) => a + b > 10)],
    [borrowing(range(11, 17), FACTOR)],
    [table(oneOf(2, 5, 10), range(2, 10))],
    [division(range(2, 10), oneOf(2, 5, 10))],
    [table(range(3, 4), FACTOR), division(FACTOR, range(3, 4))],
    [carrying(range(23, 89), FACTOR), borrowing(TWO_DIGITS, FACTOR)],
    [table(HARD_FACTOR, range(4, 9))],
    [division(range(4, 10), HARD_FACTOR)],
    [where(carrying(range(14, 69), range(14, 49)), (a, b) => a + b < 100)],
    [table(range(11, 12), HARD_ROW)],
    [division(HARD_ROW, range(11, 12))],
    [borrowing(range(61, 97), range(23, 39))],
    [carrying(range(56, 99), range(46, 99))],
  ],
  standard: [
    [table(FACTOR, FACTOR)],
    [division(range(4, 10), range(4, 9))],
    [table(range(11, 12), HARD_ROW), division(HARD_ROW, range(11, 12))],
    [carrying(TWO_DIGITS, TWO_DIGITS), borrowing(range(61, 97), range(14, 49))],
    [product(ROUND, FACTOR), division(ROUND, FACTOR)],
    [product(range(13, 29), FACTOR)],
    [termFirst(sum, DIGIT, FACTOR, FACTOR), termLast(difference, FACTOR, range(6, 12), DIGIT)],
    [carrying(range(123, 879), TWO_DIGITS), borrowing(THREE_DIGITS, TWO_DIGITS)],
    [product(range(34, 98), HARD_FACTOR)],
    [division(range(23, 98), range(4, 9))],
    [carrying(THREE_DIGITS, THREE_DIGITS), borrowing(range(412, 987), range(123, 389))],
    [termFirst(sum, range(13, 49), range(13, 29), HARD_FACTOR)],
    [product(range(23, 59), TEEN)],
    [
      termFirst(difference, range(312, 498), range(23, 49), HARD_FACTOR),
      sum(division(TWO_DIGITS, HARD_FACTOR), THREE_DIGITS),
    ],
    [product(range(43, 98), range(23, 69))],
  ],
  expert: [
    [product(range(13, 39), TEEN)],
    [product(range(234, 987), HARD_FACTOR), division(range(123, 789), HARD_FACTOR)],
    [carrying(FOUR_DIGITS, FOUR_DIGITS), borrowing(range(5123, 9876), range(1234, 4876))],
    [where(signedDifference(FOUR_DIGITS, FOUR_DIGITS), (a, b) => a < b)],
    [product(range(43, 98), range(34, 98))],
    [division(TWO_DIGITS, range(13, 49))],
    [termFirst(sum, TWO_DIGITS, TWO_DIGITS, TEEN)],
    [product(signedDifference(range(56, 98), range(123, 154)), range(34, 79))],
    [product(THREE_DIGITS, range(34, 98))],
    [difference(termFirst(sum, TWO_DIGITS, TWO_DIGITS, range(23, 49)), range(123, 498))],
    [signedDifference(product(TWO_DIGITS, TWO_DIGITS), product(TWO_DIGITS, TWO_DIGITS))],
    [product(sum(range(56, 98), range(56, 98)), signedDifference(TWO_DIGITS, range(123, 189)))],
    [product(range(345, 987), range(234, 987))],
    [difference(product(range(345, 987), sum(range(123, 789), TWO_DIGITS)), THREE_DIGITS)],
    [signedDifference(product(THREE_DIGITS, THREE_DIGITS), product(THREE_DIGITS, THREE_DIGITS))],
  ],
};
