import { present } from '../../result';
import { isRound, placeValueParts, span, unitOf } from '../numbers';
import { phrase, type Phrase } from '../phrase';
import { counting, dots, equalGroups, groupsOf, worked, type Working } from './working';
import { equationOf, minus, plus, times, type Calculation, type Expression } from '../sums/expression';
import { LAST_TABLE } from '../syllabus';
import { doubleLine } from './adding';
import { shortfallOf } from './jumps';
import { shiftChart, shifting } from './powers-of-ten';
import { columnMultiplication } from './written-methods';

/** A number up to this, times one digit, is split into ten and the rest instead of being set out in columns. */
export const MOST_SPLIT = 19;

/** A line such as "8 tens are 80." */
export const groupsLine = (count: number, size: number): Phrase =>
  phrase('groupsAre', { groups: groupsOf(count, size), total: count * size });

/** 6 sevens are 5 sevens and 1 seven. */
const inTwoBands =
  (first: number, second: number) =>
  (size: number): Working => {
    const [groups, more] = [groupsOf(first, size), groupsOf(second, size)];
    const known = [first, second].filter((count) => count > 1).map((count) => groupsLine(count, size));
    return worked(
      phrase('groupsAndMore', { groups, more }),
      [...known, equationOf(plus(first * size, second * size))],
      dots(size, [first, second]),
    );
  };

const byTen = (count: number): Working =>
  worked(phrase('onesBecomeTens'), [groupsLine(count, 10)], shiftChart(String(count), 1, String(10 * count)));

function byFive(count: number): Working {
  const lines = [counting(span(5, 5 * count, 5)), groupsLine(count, 5)];
  return worked(phrase('countFives', { count }), lines, equalGroups(count, 5));
}

const byNine = (size: number): Working =>
  worked(
    phrase('groupsLessOne', { groups: groupsOf(10, size), less: groupsOf(1, size) }),
    [groupsLine(10, size), equationOf(minus(10 * size, size))],
    dots(size, [10], 1),
  );

const byDoubling =
  (doublings: number) =>
  (size: number): Working => {
    const lines = span(0, doublings - 1).map((done) => doubleLine(size * 2 ** done));
    const bands = [1, ...span(0, doublings - 1).map((done) => 2 ** done)];
    const method = phrase(`doubling.${doublings}`, { number: size });
    return worked(method, lines, { ...dots(size, bands), isRunning: true });
  };

/** How to multiply by each number in the tables, the easiest first. */
const TABLE_METHODS: readonly [number, (other: number) => Working][] = [
  [10, byTen],
  [2, byDoubling(1)],
  [11, inTwoBands(10, 1)],
  [12, inTwoBands(10, 2)],
  [5, byFive],
  [3, inTwoBands(2, 1)],
  [4, byDoubling(2)],
  [9, byNine],
  [6, inTwoBands(5, 1)],
  [7, inTwoBands(5, 2)],
  [8, byDoubling(3)],
];

function fromTheTables(large: number, small: number): Working {
  const [factor, method] = present(TABLE_METHODS.find(([by]) => by === small || by === large));
  return method(factor === small ? large : small);
}

/** 300 × 7 is 3 × 7 × 100. */
function byRound(round: number, other: number, product: Calculation): Working {
  const unit = unitOf(round);
  const digit = round / unit;
  if (digit === 1) return shifting(String(other), Math.log10(unit), String(round * other));
  const lines = [equationOf(times(digit, other)), equationOf(product, times(digit * other, unit))];
  const { diagram } = multiplying(digit, other);
  return worked(
    phrase('useProduct', { left: digit, right: other, unit }),
    lines,
    diagram?.kind === 'written'
      ? diagram
      : shiftChart(String(digit * other), Math.log10(unit), String(round * other)),
  );
}

/** Splits one factor, and multiplies each part. For example, 49 becomes 50 − 1, and 14 becomes 10 + 4. */
function inParts(split: number, other: number, product: Calculation): Working {
  const extra = isWorthRounding(split, other) ? shortfallOf(split) : 0;
  const parts = extra ? [split + extra, extra] : placeValueParts(split);
  const partLines = parts.filter((part) => part > 1).map((part) => equationOf(times(part, other)));
  const whole = parts.map((part): Expression => part * other).reduce(extra ? minus : plus);
  const method = extra
    ? phrase('thinkOf', { number: split, sum: `${split + extra} − ${extra}` })
    : phrase('timesInParts', { number: split, parts: parts.join(' + '), other });
  return worked(method, [...partLines, equationOf(product, whole)]);
}

/** Rounding is quicker than columns only for a number such as 99 or 298, or for 29 times a single digit. */
function isWorthRounding(number: number, other: number): boolean {
  const extra = shortfallOf(number);
  return (number + extra) % 100 === 0 ? extra > 0 && extra <= 2 : extra === 1 && other < 10;
}

export function multiplying(left: number, right: number): Working {
  const [large, small, product] = [Math.max(left, right), Math.min(left, right), times(left, right)];
  const isInTables = large <= LAST_TABLE;
  if (small === 1)
    return worked(phrase('timesOne'), [equationOf(product)], isInTables ? dots(large, [1]) : null);
  if (isInTables) return fromTheTables(large, small);
  if (isRound(large)) return byRound(large, small, product);
  if (isRound(small)) return byRound(small, large, product);
  if (isWorthRounding(large, small) || (large <= MOST_SPLIT && small < 10))
    return inParts(large, small, product);
  if (isWorthRounding(small, large)) return inParts(small, large, product);
  return columnMultiplication(left, right);
}
