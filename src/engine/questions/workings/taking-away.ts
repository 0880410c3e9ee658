import { isRound, span } from '../numbers';
import { phrase } from '../phrase';
import { numberLine, tenFrames, worked, type Working } from './working';
import { equationOf, minus, plus } from '../sums/expression';
import { MOST_IN_FRAMES } from './adding';
import { countingFrom, inLargeJumps, isNearlyRound, jumping, throughTen } from './jumps';
import { columnSubtraction } from './written-methods';

/** A child who counts more ones than this may lose count. */
const MOST_COUNTED = 3;

/** Two numbers are close if the gap between them is at most this. */
const CLOSE = 10;

/** 103 − 96 is the gap from 96 to 100, and from there to 103. */
function countingUp(from: number, amount: number): Working {
  const toTen = 10 - (amount % 10);
  const [first, second] = [toTen, from - amount - toTen];
  const method = phrase('countUp', { start: amount, end: from });
  const { lines, diagram } = jumping(method, amount, second > 0 ? [first, second] : [from - amount]);
  const total = second > 0 ? [phrase('jumpsMake', { sum: equationOf(plus(first, second)) })] : [];
  return worked(method, [...lines, ...total, equationOf(minus(from, amount))], diagram);
}

/** A five-year-old takes counters away, and counts the rest. */
const crossingOut = (from: number, amount: number): Working =>
  worked(
    phrase('takeCounters', { start: from, amount }),
    [phrase('areLeft', { count: from - amount }), equationOf(minus(from, amount))],
    tenFrames(from, 0, amount),
  );

/** Takes away ones without crossing a ten, as in 47 − 7, 47 − 4 and 50 − 6. */
function onesAlone(from: number, amount: number): Working {
  const ones = from % 10 || 10;
  const [tens, diagram] = [from - ones, numberLine(...span(from - amount, from).reverse())];
  const split = phrase('split', { whole: from, first: tens, second: ones });
  if (ones === amount)
    return worked(phrase('takeAllOnes'), [split, equationOf(minus(from, amount))], diagram);
  const lines = [split, equationOf(minus(ones, amount)), equationOf(plus(tens, ones - amount))];
  return worked(phrase(ones === 10 ? 'takeFromTen' : 'takeFromOnes'), lines, diagram);
}

function takingOnes(from: number, amount: number): Working {
  const ones = from % 10;
  if (amount <= MOST_COUNTED && ones !== amount) return countingFrom(from, -amount);
  return ones > 0 && ones < amount ? throughTen(from, -amount) : onesAlone(from, amount);
}

/** The working for a subtraction whose answer is positive. */
export function takingAway(from: number, amount: number): Working {
  if (from <= 10) return crossingOut(from, amount);
  if (from <= MOST_IN_FRAMES) {
    const working = amount < 10 ? takingOnes(from, amount) : inLargeJumps(from, -amount);
    return { ...working, diagram: tenFrames(from, 0, amount) };
  }
  if (amount < 10) return takingOnes(from, amount);
  if (from - amount <= CLOSE && !isRound(amount)) return countingUp(from, amount);
  return from > 100 && !isNearlyRound(amount) ? columnSubtraction(from, amount) : inLargeJumps(from, -amount);
}
