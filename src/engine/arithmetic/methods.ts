import { present } from '../result';
import {
  minus,
  negated,
  over,
  plus,
  tableCellOf,
  times,
  type Expression,
  type SimpleStep,
  type Step,
} from './expression';

type Join = (left: Expression, right: Expression) => Step;

/** 347 gives 300, 40 and 7. */
const placesOf = (value: number): number[] =>
  [...String(value)]
    .map((digit, index, digits) => Number(digit + '0'.repeat(digits.length - 1 - index)))
    .filter((part) => part > 0);

/** 300 gives 100. */
const unitOf = (value: number): number => (value % 10 === 0 ? 10 * unitOf(value / 10) : 1);

/** How far a number is below a round one, if it is close enough to round up and correct: 2 for 48 or 298. */
function shortfallOf(value: number): number {
  const gap = 10 - (value % 10);
  return value > 12 && gap <= 2 && placesOf(value + gap).length === 1 ? gap : 0;
}

const isNearerRound = (value: number, other: number): boolean =>
  shortfallOf(value) > 0 && shortfallOf(other) !== 1;

const chain = (join: Join, parts: readonly Expression[]): Expression => parts.reduce(join);

/** Adds or takes away `amount`, in hops that are each easy. */
function hopping(join: Join, start: number, amount: number): Expression | null {
  const ones = start % 10;
  const shortfall = shortfallOf(amount);
  if (shortfall && join === plus) return minus(plus(start, amount + shortfall), shortfall);
  if (shortfall && start >= amount + shortfall) return plus(minus(start, amount + shortfall), shortfall);
  if (placesOf(amount).length > 3)
    return chain(join, [start, amount - (amount % 100), amount % 100].filter(Boolean));
  if (placesOf(amount).length > 1) return chain(join, [start, ...placesOf(amount)]);
  if (amount >= 10) {
    return ones ? plus(join(start - ones, amount), ones) : times(join(start / 10, amount / 10), 10);
  }
  const toTen = join === plus ? 10 - ones : ones;
  if (toTen > 0 && toTen < amount) return chain(join, [start, toTen, amount - toTen]);
  if (start > 10 && ones >= (join === plus ? 1 : amount + 1)) return plus(start - ones, join(ones, amount));
  if (amount === 1) return null;
  const hop = amount > 5 ? 5 : amount > 2 ? 2 : 1;
  return chain(join, [start, hop, amount - hop]);
}

const lots = (value: number, count: number): Expression => (count === 1 ? value : times(value, count));

/** How to multiply by each number in the tables, the easiest first. */
const TABLE_METHODS: readonly [number, (value: number) => Step][] = [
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

function multiplying(large: number, small: number): Expression | null {
  if (small === 1) return null;
  if (large <= 12) {
    const [factor, method] = present(TABLE_METHODS.find(([by]) => by === small || by === large));
    return method(factor === small ? large : small);
  }
  const splitsLarge = small < 10 || placesOf(small).length === 1 || isNearerRound(large, small);
  const [split, kept] = splitsLarge ? [large, small] : [small, large];
  const part = (count: number): Expression =>
    splitsLarge && count > 1 ? times(count, kept) : lots(kept, count);
  const shortfall = shortfallOf(split);
  if (shortfall) return minus(part(split + shortfall), part(shortfall));
  const places = placesOf(split);
  if (places.length === 1) return times(part(split / unitOf(split)), unitOf(split));
  return chain(plus, places.map(part));
}

/** Takes the dividend in chunks whose quotients are easy. The easiest are read straight from the table. */
function dividing(step: SimpleStep): Expression | null {
  const { left: dividend, right: divisor } = step;
  const quotient = dividend / divisor;
  if (divisor === 1 || divisor === 10 || quotient <= 5 || quotient === 10) return null;
  const chunk = (count: number): Step => over(count * divisor, divisor);
  if (divisor === 4 && tableCellOf(step)) return over(over(dividend, 2), 2);
  if (quotient === 9) return minus(chunk(10), chunk(1));
  if (quotient < 10) return plus(chunk(5), chunk(quotient - 5));
  const places = placesOf(quotient);
  if (places.length === 1) return times(chunk(quotient / unitOf(quotient)), unitOf(quotient));
  return chain(plus, places.map(chunk));
}

/**
 * The same value in a shape that is easier to do in the head, or null for a step too easy to have one, such as
 * × 1. A sum or a difference must be of positive numbers, with a positive answer.
 */
export function methodFor(step: SimpleStep): Expression | null {
  const [left, right] = [Math.abs(step.left), Math.abs(step.right)];
  const [large, small] = [Math.max(left, right), Math.min(left, right)];
  if (step.operation === 'add') {
    return small > 10 && isNearerRound(large, small)
      ? hopping(plus, small, large)
      : hopping(plus, large, small);
  }
  if (step.operation === 'subtract') return hopping(minus, left, right);
  const method = step.operation === 'divide' ? dividing({ ...step, left, right }) : multiplying(large, small);
  return method !== null && step.left * step.right < 0 ? negated(method) : method;
}
