import { present } from '../../../result';
import { span } from '../../numbers';
import { phrase } from '../../phrase';
import { equationOf, minus, plus, times } from '../../sums/expression';
import { numberLine, worked, type Working } from '../../workings/working';
import { forPairs } from '../sources';
import type { Exercise } from '../topic';
import { withSlips, wrongNumbers } from './mutual';

const termsOf = (first: number, step: number, count: number): number[] =>
  span(0, count - 1).map((index) => first + index * step);

/** Asks for the last of the terms, and shows the others. `wrongFrom` gets the last two that are shown. */
function nextTerm(
  terms: readonly number[],
  wrongFrom: (last: number, before: number) => number[],
  working: (last: number) => Working,
): Exercise {
  const [answer = 0, last = 0, before = 0] = terms.toReversed();
  const list = terms.slice(0, -1).join(', ');
  return {
    text: `next(${list})`,
    wording: phrase('ask.nextTerm', { list }),
    answer: String(answer),
    mistakes: wrongNumbers(answer, wrongFrom(last, before)),
    working: () => working(last),
  };
}

/** The mistakes misjudge the step, skip a term, or slip at a ten. */
function inEqualSteps(terms: number[], step: number): Exercise {
  const [size, isRising] = [Math.abs(step), step > 0];
  return nextTerm(
    terms,
    (last) => [last + step - Math.sign(step), last + 2 * step, ...withSlips(last + step, 1, 2, 10)],
    (last) =>
      worked(
        phrase('sequence.findStep'),
        [
          phrase(isRising ? 'sequence.goesUp' : 'sequence.goesDown', { step: size }),
          equationOf((isRising ? plus : minus)(last, size)),
        ],
        numberLine(...terms),
      ),
  );
}

export const equalSteps = (): Exercise[] =>
  forPairs(span(2, 21), [3, 4, 6, 7, 8, 9, 11, 12], (least, step) => {
    const rising = termsOf(least, step, 5);
    return [inEqualSteps(rising, step), inEqualSteps(termsOf(least + 4 * step + 20, -step, 5), -step)];
  });

/** The typical mistake repeats the last step. Five terms are shown, so that no other simple rule fits. */
function inGrowingSteps(first: number, firstStep: number, growth: number): Exercise {
  const steps = termsOf(firstStep, growth, 5);
  const terms = steps.reduce((all, step) => [...all, present(all.at(-1)) + step], [first]);
  const next = present(steps.at(-1));
  return nextTerm(
    terms,
    (last) => [last + next - growth, last + firstStep, ...withSlips(last + next, growth, 1, 2, 10)],
    (last) =>
      worked(
        phrase('sequence.compareSteps'),
        [
          phrase('sequence.stepsAre', { list: steps.slice(0, -1).join(', ') }),
          phrase('sequence.nextStep', { equation: equationOf(plus(next - growth, growth)) }),
          equationOf(plus(last, next)),
        ],
        numberLine(...terms),
      ),
  );
}

/** The typical mistake adds the last step again, instead of multiplying. */
const multiplied = (first: number, factor: number): Exercise =>
  nextTerm(
    span(0, 4).map((power) => first * factor ** power),
    (last, before) => [2 * last - before, last + factor, ...withSlips(last * factor, 1, 2, 10)],
    (last) =>
      worked(phrase('sequence.findFactor'), [
        phrase('sequence.multiplies', { factor }),
        equationOf(times(last, factor)),
      ]),
  );

export const changingSteps = (): Exercise[] => [
  ...forPairs(span(1, 9), span(1, 5), (first, firstStep) =>
    [1, 2, 3].map((growth) => inGrowingSteps(first, firstStep, growth)),
  ),
  // Few sequences that multiply stay small, and their choices are hard to match, so each is listed many times.
  ...span(1, 40).flatMap(() => [...span(1, 5).map((first) => multiplied(first, 2)), multiplied(1, 3)]),
];

/** The typical mistake takes one step too many. Others forget the first term, or scale up an earlier term. */
export const distantTerms = (): Exercise[] =>
  forPairs(span(1, 12), span(2, 9), (first, step) =>
    [10, 12, 20].flatMap((place) => {
      if (first === step) return [];
      const [list, steps] = [termsOf(first, step, 4).join(', '), place - 1];
      const answer = first + steps * step;
      const halfway = first + (place / 2 - 1) * step;
      const mistakes = [answer + step, answer - step, place * step, steps * step, 2 * halfway];
      return {
        text: `term(${place}; ${list})`,
        wording: phrase('ask.distantTerm', { list, place }),
        answer: String(answer),
        mistakes: wrongNumbers(answer, [...mistakes, ...withSlips(answer, 10)]),
        working: () =>
          worked(phrase('sequence.countSteps'), [
            phrase('sequence.goesUp', { step }),
            phrase('sequence.stepsTo', { place, steps }),
            equationOf(times(steps, step)),
            equationOf(plus(first, steps * step)),
          ]),
      };
    }),
  );
