import { isRound, placeValueParts, span, unitOf } from '../numbers';
import { phrase } from '../phrase';
import { counting, numberLine, worked, type Working } from './working';
import { equationOf, minus, plus } from '../sums/expression';

// Methods on a number line. A positive `by` adds, and a negative one takes away.

/** How far below a round number still counts as near it. So 48, 696 and 1990 are near, and 47 and 694 are not. */
const NEAR = [
  { unit: 10, gap: 2 },
  { unit: 100, gap: 5 },
  { unit: 1000, gap: 10 },
];
/** More steps than this are made in one jump. */
const MOST_STEPS = 5;

/** How far a number is below a round one, if it is close enough to round up and correct: 2 for 48 or 298. */
export function shortfallOf(value: number): number {
  for (const { unit, gap } of NEAR) {
    const shortfall = unit - (value % unit);
    if (value > 10 && shortfall <= gap && isRound(value + shortfall)) return shortfall;
  }
  return 0;
}

/** Whether a number can be added or taken away in two jumps at most, as 500, 497 and 503 can. */
export const isNearlyRound = (value: number): boolean =>
  isRound(value) || shortfallOf(value) > 0 || (value > 100 && isRound(value - (value % 10)));

const jumpLine = (from: number, by: number): string => equationOf(by > 0 ? plus(from, by) : minus(from, -by));

/** A working with one line and one arc on the number line for each jump. */
export function jumping(method: Working['method'], start: number, jumps: readonly number[]): Working {
  const stops = [start];
  const lines = jumps.map((by) => {
    const from = stops.at(-1) ?? start;
    stops.push(from + by);
    return jumpLine(from, by);
  });
  return worked(method, lines, numberLine(...stops));
}

/** Counts on or back in ones. A round amount is counted in tens or hundreds. */
export function countingFrom(start: number, by: number): Working {
  const [amount, sign] = [Math.abs(by), Math.sign(by)];
  const unit = amount < 10 || amount <= MOST_STEPS * unitOf(amount) ? unitOf(amount) : amount;
  const stops = span(0, amount, unit).map((gone) => start + sign * gone);
  const way = by > 0 ? 'countOn' : 'countBack';
  const inSteps = amount > unit ? `${way}InSteps` : `${way}Once`;
  const method = phrase(unit === 1 ? way : inSteps, { start, amount, unit });
  const count = amount > unit ? [counting(stops.slice(1))] : [];
  return worked(method, [...count, jumpLine(start, by)], numberLine(...stops));
}

/** 8 + 5 is 8 + 2 + 3, and 52 − 7 is 52 − 2 − 5. */
export function throughTen(start: number, by: number): Working {
  const [amount, sign] = [Math.abs(by), Math.sign(by)];
  const first = by > 0 ? 10 - (start % 10) : start % 10;
  const method = phrase(by > 0 ? 'upToTen' : 'downToTen', { ten: start + sign * first });
  const { lines, diagram } = jumping(method, start, [sign * first, sign * (amount - first)]);
  return worked(
    method,
    [phrase('split', { whole: amount, first, second: amount - first }), ...lines],
    diagram,
  );
}

/** Adds or takes away ten or more: 57 + 29 is 57 + 30 − 1, and 57 + 34 is 57 + 30 + 4. */
export function inLargeJumps(start: number, by: number): Working {
  const [amount, sign] = [Math.abs(by), Math.sign(by)];
  if (isRound(amount)) return countingFrom(start, by);
  const extra = shortfallOf(amount);
  const rounded = amount + extra;
  // The method is also the hint, so it must not name the answer, as "take away 40" would for 79 − 39.
  if (extra > 0 && start + sign * rounded > 0 && ![rounded, extra].includes(start + by)) {
    const method = phrase(by > 0 ? 'addRounded' : 'takeRounded', { rounded, extra });
    return jumping(method, start, [sign * rounded, -sign * extra]);
  }
  const jumps = placeValueParts(amount).map((part) => sign * part);
  return jumping(phrase(by > 0 ? 'addInParts' : 'takeInParts', { amount }), start, jumps);
}
