import { isRound, span } from '../numbers';
import { phrase, type Phrase } from '../phrase';
import { counting, dots, numberLine, tenFrames, worked, type Working } from './working';
import { equationOf, plus } from '../sums/expression';
import { countingFrom, inLargeJumps, isNearlyRound, throughTen } from './jumps';
import { columnAddition } from './written-methods';

/** Two ten frames hold this many counters. */
export const MOST_IN_FRAMES = 20;
const HAND = 5;

export const doubleLine = (number: number): Phrase => phrase('doubleIs', { number, double: 2 * number });

/** The working for doubling a number up to 10. */
export function doubling(number: number): Working {
  const diagram = number === 10 ? tenFrames(number, number) : dots(number, [1, 1]);
  if (number <= HAND) {
    const count = number > 1 ? [counting(span(number + 1, 2 * number))] : [];
    return worked(
      phrase('countOn', { start: number, amount: number }),
      [...count, doubleLine(number)],
      diagram,
    );
  }
  if (number === 10) return worked(phrase('twoFullFrames'), [doubleLine(number)], diagram);
  const rest = number - HAND;
  const lines = [doubleLine(HAND), doubleLine(rest), equationOf(plus(2 * HAND, 2 * rest))];
  return worked(phrase('doubleInParts', { number, first: HAND, second: rest }), lines, diagram);
}

const nearDouble = (small: number): Working =>
  worked(phrase('useDouble', { number: small }), [
    doubleLine(small),
    phrase('oneMore', { result: 2 * small + 1 }),
  ]);

/** 43 + 5 is 40 + (3 + 5). */
function onesAlone(large: number, small: number): Working {
  const [ones, diagram] = [large % 10, numberLine(...span(large, large + small))];
  if (ones === 0) return worked(phrase('tensThenOnes'), [equationOf(plus(large, small))], diagram);
  const lines = [equationOf(plus(ones, small)), equationOf(plus(large - ones, ones + small))];
  return worked(phrase('addOnes'), lines, diagram);
}

function addingOnes(large: number, small: number): Working {
  if (large % 10 === 0) return onesAlone(large, small);
  if (small <= 2) return countingFrom(large, small);
  if (large - small === 1) return nearDouble(small);
  if ((large % 10) + small > 10) return throughTen(large, small);
  return large < 10 ? countingFrom(large, small) : onesAlone(large, small);
}

export function adding(left: number, right: number): Working {
  const [large, small] = [Math.max(left, right), Math.min(left, right)];
  if (large === small && large <= 10) return doubling(large);
  if (small >= 10) {
    if (large > 100 && !isNearlyRound(large) && !isNearlyRound(small)) return columnAddition(left, right);
    const isLargeEasier =
      !isRound(small) && (isRound(large) || (isNearlyRound(large) && !isNearlyRound(small)));
    return isLargeEasier ? inLargeJumps(small, large) : inLargeJumps(large, small);
  }
  const working = addingOnes(large, small);
  if (large + small > MOST_IN_FRAMES) return working;
  return { ...working, diagram: tenFrames(large, small) };
}
