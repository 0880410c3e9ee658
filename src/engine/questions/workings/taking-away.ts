import { span } from '../numbers';
import { phrase } from '../phrase';
import { counting, numberLine, tenFrames, worked, type Working } from './working';
import { equationOf, minus, plus } from '../sums/expression';
import { MOST_IN_FRAMES } from './adding';
import { countingFrom, inLargeJumps, throughTen } from './jumps';

/** A child who counts more ones than this may lose count. */
const MOST_COUNTED = 3;

function countingUp(from: number, amount: number): Working {
  const stops = span(amount, from);
  const lines = [counting(stops.slice(1)), phrase('jumps', { count: from - amount })];
  return worked(
    phrase('countUp', { start: amount, end: from }),
    [...lines, equationOf(minus(from, amount))],
    numberLine(...stops),
  );
}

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
  if (from <= 10 || (amount <= MOST_COUNTED && ones !== amount)) return countingFrom(from, -amount);
  return ones > 0 && ones < amount ? throughTen(from, -amount) : onesAlone(from, amount);
}

/** The working for a subtraction whose answer is positive. */
export function takingAway(from: number, amount: number): Working {
  const left = from - amount;
  if (left < amount && (left <= MOST_COUNTED || from <= 10)) return countingUp(from, amount);
  const working = amount < 10 ? takingOnes(from, amount) : inLargeJumps(from, -amount);
  return from > MOST_IN_FRAMES ? working : { ...working, diagram: tenFrames(from, 0, amount) };
}
