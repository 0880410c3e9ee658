import { present } from '../../result';
import {
  minus,
  negated,
  over,
  plus,
  tableCellOf,
  times,
  type Expression,
  type SimpleCalculation,
  type Calculation,
} from './expression';

type Join = (left: Expression, right: Expression) => Calculation;

/** 347 gives 300, 40 and 7. */
const placesOf = (value: number): number[] =>
  [...String(value)]
    .map((digit, index, digits) => Number(digit + '0'.repeat(digits.length - 1 - index)))
    .filter((part) => part > 0);

/** 300 gives 100. */
const unitOf = (value: number): number => (value % 10 === 0 ? 10 * unitOf(value / 10) : 1);

/** The times tables end here, and up to here a number is known rather than split. */
const LAST_TABLE = 12;
/** 48 and 49 are near enough to 50, and 47 is not. */
const MOST_SHORTFALL = 2;
/** More hops than this are too many to keep in the head. */
const MOST_HOPS = 3;

const isRound = (value: number): boolean => placesOf(value).length === 1;

/** How far a number is below a round one, if it is close enough to round up and correct: 2 for 48 or 298. */
function shortfallOf(value: number): number {
  const gap = 10 - (value % 10);
  return value > LAST_TABLE && gap <= MOST_SHORTFALL && isRound(value + gap) ? gap : 0;
}

const isNearerRound = (value: number, other: number): boolean =>
  shortfallOf(value) > 0 && shortfallOf(other) !== 1;

const chain = (join: Join, parts: readonly Expression[]): Expression => parts.reduce(join);

/** One way to add `amount` to `start`, or take it away. Null where it does not suit those numbers. */
type Hopping = (join: Join, start: number, amount: number) => Expression | null;

/** 57 + 29 is 57 + 30 − 1. */
const roundingUp: Hopping = (join, start, amount) => {
  const shortfall = shortfallOf(amount);
  const rounded = amount + shortfall;
  if (shortfall === 0) return null;
  if (join === plus) return minus(plus(start, rounded), shortfall);
  return start >= rounded ? plus(minus(start, rounded), shortfall) : null;
};

/** 57 + 34 is 57 + 30 + 4. A long number goes in two: its hundreds and up, then the rest. */
const placeByPlace: Hopping = (join, start, amount) => {
  const places = placesOf(amount);
  if (places.length === 1) return null;
  const lastTwoDigits = amount % 100;
  const hops = places.length > MOST_HOPS ? [amount - lastTwoDigits, lastTwoDigits].filter(Boolean) : places;
  return chain(join, [start, ...hops]);
};

/** 57 + 30 is 50 + 30 + 7, and 50 + 30 is (5 + 3) × 10. */
const inTens: Hopping = (join, start, amount) => {
  if (amount < 10) return null;
  const ones = start % 10;
  return ones ? plus(join(start - ones, amount), ones) : times(join(start / 10, amount / 10), 10);
};

/** 8 + 5 is 8 + 2 + 3. */
const throughTen: Hopping = (join, start, amount) => {
  const toTen = join === plus ? 10 - (start % 10) : start % 10;
  return toTen > 0 && toTen < amount ? chain(join, [start, toTen, amount - toTen]) : null;
};

/** 43 + 5 is 40 + (3 + 5). */
const onesAlone: Hopping = (join, start, amount) => {
  const ones = start % 10;
  const hasOnesToSpare = join === plus ? ones > 0 : ones > amount;
  return start > 10 && hasOnesToSpare ? plus(start - ones, join(ones, amount)) : null;
};

/** 3 + 4 is 3 + 2 + 2: first the largest of these hops that leaves some over. */
const countingOn: Hopping = (join, start, amount) => {
  const hop = [5, 2, 1].find((size) => size < amount);
  return hop ? chain(join, [start, hop, amount - hop]) : null;
};

/** The best first. Frozen, like all that a seed gives. */
const HOPPINGS = [roundingUp, placeByPlace, inTens, throughTen, onesAlone, countingOn];

const hopping: Hopping = (join, start, amount) =>
  HOPPINGS.reduce<Expression | null>((found, way) => found ?? way(join, start, amount), null);

/** How to multiply by each number in the tables, the easiest first. */
const TABLE_METHODS: readonly [number, (value: number) => Calculation][] = [
  [2, (value) => plus(value, value)],
  [11, (value) => plus(times(value, 10), value)],
  [12, (value) => plus(times(value, 10), times(value, 2))],
  [9, (value) => minus(times(value, 10), value)],
  [4, (value) => times(times(value, 2), 2)],
  [3, (value) => plus(times(value, 2), value)],
  [5, (value) => over(times(value, 10), 2)],
  [6, (value) => plus(times(value, 5), value)],
  [7, (value) => plus(times(value, 5), times(value, 2))],
  [8, (value) => times(times(times(value, 2), 2), 2)],
  [10, (value) => times(times(value, 5), 2)],
];

/** 7 × 6 is 7 × 5 + 7, by whichever of the two numbers has the easier method. */
function fromTheTables(large: number, small: number): Expression {
  const [factor, method] = present(TABLE_METHODS.find(([by]) => by === small || by === large));
  return method(factor === small ? large : small);
}

/** Multiplies by `split` in parts: 48 as 50 − 2, 300 as 3 × 100, and 34 as 30 + 4. */
function inParts(split: number, part: (count: number) => Expression): Expression {
  const shortfall = shortfallOf(split);
  if (shortfall) return minus(part(split + shortfall), part(shortfall));
  if (isRound(split)) return times(part(split / unitOf(split)), unitOf(split));
  return chain(plus, placesOf(split).map(part));
}

function multiplying(large: number, small: number): Expression | null {
  if (small === 1) return null;
  if (large <= LAST_TABLE) return fromTheTables(large, small);
  const splitsLarge = isRound(small) || isNearerRound(large, small);
  return splitsLarge
    ? inParts(large, (count) => (count === 1 ? small : times(count, small)))
    : inParts(small, (count) => (count === 1 ? large : times(large, count)));
}

/** Takes the dividend in chunks whose quotients are easy. The easiest are read straight from the table. */
function dividing(division: SimpleCalculation): Expression | null {
  const { left: dividend, right: divisor } = division;
  const quotient = dividend / divisor;
  const isKnownAtOnce = divisor === 1 || divisor === 10 || quotient <= 5 || quotient === 10;
  if (isKnownAtOnce) return null;
  const halvedTwice = over(over(dividend, 2), 2);
  if (divisor === 4 && tableCellOf(division)) return halvedTwice;

  const chunk = (count: number): Calculation => over(count * divisor, divisor);
  if (quotient === 9) return minus(chunk(10), chunk(1));
  if (quotient < 10) return plus(chunk(5), chunk(quotient - 5));
  if (isRound(quotient)) return times(chunk(quotient / unitOf(quotient)), unitOf(quotient));
  return chain(plus, placesOf(quotient).map(chunk));
}

/**
 * The same value in a shape that is easier to do in the head, or null for a step too easy to have one, such as
 * × 1. A sum or a difference must be of positive numbers, with a positive answer.
 */
export function methodFor(calculation: SimpleCalculation): Expression | null {
  const [left, right] = [Math.abs(calculation.left), Math.abs(calculation.right)];
  const [large, small] = [Math.max(left, right), Math.min(left, right)];
  if (calculation.operation === 'add') {
    return small > 10 && isNearerRound(large, small)
      ? hopping(plus, small, large)
      : hopping(plus, large, small);
  }
  if (calculation.operation === 'subtract') return hopping(minus, left, right);
  const method =
    calculation.operation === 'divide'
      ? dividing({ ...calculation, left, right })
      : multiplying(large, small);
  return method !== null && calculation.left * calculation.right < 0 ? negated(method) : method;
}
