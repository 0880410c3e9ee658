import { span } from '../../numbers';
import { phrase } from '../../phrase';
import { equationOf, minus, plus, times } from '../../sums/expression';
import { numberLine, worked, type Working } from '../../workings/working';
import { forPairs } from '../sources';
import type { Exercise } from '../topic';
import { withSlips } from './mutual';

const LARGEST_DIVIDEND = 99;

/** `Words` rewrites this as each language's schools write it. */
const written = (quotient: number, remainder: number): string => `${quotient} r ${remainder}`;

function grouping(divisor: number, quotient: number, remainder: number): Working {
  const grouped = divisor * quotient;
  const dividend = grouped + remainder;
  const result = `${dividend} ÷ ${divisor} = ${written(quotient, remainder)}`;
  const taking = (groups: number, from: number): string[] => [
    equationOf(times(groups, divisor)),
    equationOf(minus(from, groups * divisor)),
  ];
  if (quotient < 10)
    return worked(phrase('remainder.makeGroups', { divisor }), [...taking(quotient, dividend), result], {
      kind: 'leftovers',
      size: divisor,
      groups: quotient,
      left: remainder,
    });
  const [more, rest] = [quotient - 10, dividend - 10 * divisor];
  return worked(
    phrase('remainder.tenGroupsFirst', { divisor }),
    [
      ...taking(10, dividend),
      ...taking(more, rest),
      phrase('remainder.groups', { equation: equationOf(plus(10, more)) }),
      result,
    ],
    numberLine(0, 10 * divisor, grouped, dividend),
  );
}

/**
 * The typical mistake stops a group too soon, so that its remainder is too large. Others count up to the next multiple,
 * swap the two numbers, or miscount either by one.
 */
function division(divisor: number, quotient: number, remainder: number): Exercise {
  const dividend = divisor * quotient + remainder;
  const answer = written(quotient, remainder);
  const remainders = [...withSlips(remainder, 1), divisor - remainder].filter((each) => each > 0);
  const mistakes = [
    ...withSlips(remainder + divisor, 1).map((tooMany) => written(quotient - 1, tooMany)),
    written(remainder, quotient),
    ...forPairs(withSlips(quotient, 1), remainders, written),
  ];
  return {
    text: `remainder(${dividend}, ${divisor})`,
    wording: phrase('ask.remainder', { sum: `${dividend} ÷ ${divisor}` }),
    answer,
    mistakes: [...new Set(mistakes)].filter((mistake) => mistake !== answer),
    working: () => grouping(divisor, quotient, remainder),
  };
}

export const withRemainders = (divisors: readonly number[], quotients: readonly number[]): Exercise[] =>
  forPairs(divisors, quotients, (divisor, quotient) =>
    span(1, divisor - 1)
      .filter((remainder) => divisor * quotient + remainder <= LARGEST_DIVIDEND)
      .map((remainder) => division(divisor, quotient, remainder)),
  );
