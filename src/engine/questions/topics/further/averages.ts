import { randomStream } from '../../../random-stream';
import { present } from '../../../result';
import { span, totalOf } from '../../numbers';
import { phrase } from '../../phrase';
import { equationOf, minus, over, plus, sumOf, times } from '../../sums/expression';
import { worked } from '../../workings/working';
import { forPairs } from '../sources';
import type { Exercise } from '../topic';
import { withSlips, wrongNumbers } from './mutual';

const inOrder = (numbers: readonly number[]): number[] => numbers.toSorted((a, b) => a - b);
const middleOf = (numbers: readonly number[]): number => present(numbers[Math.floor(numbers.length / 2)]);
const rangeOf = (numbers: readonly number[]): number => Math.max(...numbers) - Math.min(...numbers);

/**
 * Makes `count` lists of different numbers from 2 to `largest`, in no order. There are too many to list them all, so
 * they come from a fixed seed, and are the same in every game.
 */
function listsOf(length: number, largest: number, count: number): number[][] {
  const stream = randomStream(length);
  return span(1, count).map(() => {
    const numbers = new Set<number>();
    while (numbers.size < length) numbers.add(stream.between(2, largest));
    return [...numbers];
  });
}

function asking(
  average: 'mean' | 'median' | 'mode',
  numbers: number[],
): Pick<Exercise, 'text' | 'key' | 'wording'> {
  const list = numbers.join(', ');
  return {
    text: `${average}(${list})`,
    key: `${average}(${inOrder(numbers).join(', ')})`,
    wording: phrase(`ask.${average}`, { list }),
  };
}

/** The typical mistake gives the total. Others give the median or the range, or divide by the wrong number. */
function mean(numbers: number[]): Exercise {
  const [total, count] = [totalOf(numbers), numbers.length];
  const answer = total / count;
  const others = [
    middleOf(inOrder(numbers)),
    rangeOf(numbers),
    total / 2,
    total / (count - 1),
    total / (count + 1),
  ];
  return {
    ...asking('mean', numbers),
    answer: String(answer),
    mistakes: wrongNumbers(answer, [total, ...others, ...withSlips(answer, 1, 2)]),
    working: () =>
      worked(phrase('average.addThenShare'), [equationOf(sumOf(numbers)), equationOf(over(total, count))], {
        kind: 'bars',
        bars: [{ parts: count, shaded: 1 }],
        amount: total,
      }),
  };
}

export const means = (): Exercise[] =>
  [3, 4, 5]
    .flatMap((length) => listsOf(length, 16, 80 * length))
    .filter((numbers) => totalOf(numbers) % numbers.length === 0)
    .map(mean);

/** The typical mistake takes the middle number without putting the list in order. */
function median(numbers: number[]): Exercise {
  const sorted = inOrder(numbers);
  const answer = middleOf(sorted);
  const neighbours = sorted.slice(1, -1);
  const others = [totalOf(numbers) / numbers.length, rangeOf(numbers), ...neighbours];
  return {
    ...asking('median', numbers),
    answer: String(answer),
    mistakes: wrongNumbers(answer, [middleOf(numbers), ...others]),
    working: () =>
      worked(phrase('average.findMiddle'), [
        phrase('average.inOrder', { list: sorted.join(', ') }),
        phrase('average.middleIs', { number: answer }),
      ]),
  };
}

/** The typical mistake gives the largest number. Others give how often the mode comes, or another of the numbers. */
function mode(numbers: number[], answer: number): Exercise {
  const count = numbers.filter((number) => number === answer).length;
  return {
    ...asking('mode', numbers),
    answer: String(answer),
    mistakes: wrongNumbers(answer, [Math.max(...numbers), count, rangeOf(numbers), ...numbers]),
    working: () =>
      worked(phrase('average.findCommonest'), [
        phrase('average.inOrder', { list: inOrder(numbers).join(', ') }),
        phrase('average.commonestIs', { number: answer, count }),
      ]),
  };
}

export function mediansAndModes(): Exercise[] {
  const stream = randomStream(0);
  const medians = [...listsOf(5, 14, 200), ...listsOf(7, 14, 300)].filter(
    (numbers) => middleOf(numbers) !== middleOf(inOrder(numbers)),
  );
  // A second number comes twice, so that the mode must be counted and not merely spotted.
  const modes = listsOf(4, 12, 150).map(([most = 0, next = 0, ...rest]) =>
    mode(stream.shuffled([most, most, most, next, next, ...rest]), most),
  );
  return [...medians.map(median), ...modes];
}

/** The typical mistake gives the mean itself. Others stop at a total, or leave one number out. */
export const missingFromMean = (): Exercise[] =>
  forPairs(span(4, 12), span(2, 12), (average, first) =>
    span(first + 1, 15, 2).flatMap((second) => {
      const [total, known] = [3 * average, first + second];
      const answer = total - known;
      if (answer < 1 || answer > 20 || answer === average) return [];
      const mistakes = [average, total, known, known - average, total - first, total - second];
      return {
        text: `third(${first}, ${second}, ${average})`,
        wording: phrase('ask.thirdNumber', { mean: average, first, second }),
        answer: String(answer),
        mistakes: wrongNumbers(answer, [...mistakes, ...withSlips(answer, 1, 3)]),
        working: () =>
          worked(phrase('average.totalFirst'), [
            phrase('average.total', { equation: equationOf(times(3, average)) }),
            equationOf(plus(first, second)),
            equationOf(minus(total, known)),
          ]),
      };
    }),
  );
