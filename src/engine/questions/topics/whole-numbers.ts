import { present } from '../../result';
import { equationOf, minus, over, plus, times } from '../sums/expression';
import { span } from '../numbers';
import { phrase } from '../phrase';
import { LETTERS } from '../question';
import { numberLine, worked, type Line, type Working } from '../workings/working';
import { forPairs, sumExercise } from './sources';
import type { Exercise, ExerciseSource } from './topic';

/**
 * Stands first in a list of mistakes, where the typical one would be. No answer is 0, so it is never offered, and the
 * table's other rows are all equally likely.
 */
const NO_TYPICAL_MISTAKE = 0;

/** The mistakes are the table's other rows. */
export const tableProducts = (table: number, rows: readonly number[]): Exercise[] =>
  rows.flatMap((row) => {
    const others = [NO_TYPICAL_MISTAKE, ...rows.map((other) => other * table)];
    return [times(table, row), times(row, table)].map((sum) => sumExercise(sum, others));
  });

export const tableDivisions = (table: number, rows: readonly number[]): Exercise[] =>
  rows.map((row) => sumExercise(over(row * table, table), [NO_TYPICAL_MISTAKE, ...rows]));

/** Sums in which only the ones change, or only the tens. The typical mistake changes the other digit. */
export const withoutCrossing = (): Exercise[] =>
  forPairs(span(21, 89), [2, 3, 4, 5, 6, 20, 30, 40], (start, amount) => {
    const [ones, misplaced] = [start % 10, amount < 10 ? amount * 10 : amount / 10];
    const mistakesFor = (sign: number): number[] => {
      const answer = start + sign * amount;
      const all = [start + sign * misplaced, answer - 1, answer + 1, answer - 10, answer + 10];
      return all.filter((mistake) => mistake > 0 && mistake <= 100);
    };
    const canAdd = amount < 10 ? ones + amount < 10 : start + amount < 100;
    const canTake = amount < 10 ? ones > amount : start > amount;
    return [
      ...(canAdd && ones > 0 ? [sumExercise(plus(start, amount), mistakesFor(1))] : []),
      ...(canTake && ones > 0 ? [sumExercise(minus(start, amount), mistakesFor(-1))] : []),
    ];
  });

function nextMultiple(table: number, after: number): Working {
  const below = Math.floor(after / table);
  const answer = (below + 1) * table;
  return worked(
    phrase('multipleBelow', { table, after }),
    [equationOf(times(below, table)), equationOf(plus(below * table, table))],
    numberLine(below * table, answer),
  );
}

/** The typical mistakes add the table to the number, or stop at the multiple before it. */
export const multiples = (): Exercise[] =>
  forPairs(span(3, 9), span(20, 70, 5), (table, after) => {
    const answer = (Math.floor(after / table) + 1) * table;
    if (after % table === 0) return null;
    return {
      text: `multiple(${table}, ${after})`,
      wording: phrase('ask.nextMultiple', { table, after }),
      answer: String(answer),
      mistakes: [after + table, answer - table, answer + table, answer - 1, answer + 1].map(String),
      working: () => nextMultiple(table, after),
    };
  });

const factorsOf = (number: number): number[] => span(1, number).filter((factor) => number % factor === 0);

/** The mistakes are a lower common factor, or a factor of only one of them. */
export const commonFactors = (): Exercise[] =>
  forPairs(span(6, 40), span(8, 48), (small, large) => {
    const [first, second] = [factorsOf(small), factorsOf(large)];
    const common = first.filter((factor) => second.includes(factor));
    const highest = present(common.at(-1));
    if (small >= large || highest === 1 || highest === small || highest > 12) return null;
    const factorsLine = (number: number, list: number[]): Working['method'] =>
      phrase('factorsOf', { number, list: list.join(', ') });
    return {
      text: `hcf(${small}, ${large})`,
      wording: phrase('ask.commonFactor', { small, large }),
      answer: String(highest),
      mistakes: [...common.toReversed(), ...first, ...second].filter((factor) => factor > 1).map(String),
      working: () =>
        worked(phrase('listFactors'), [
          factorsLine(small, first),
          factorsLine(large, second),
          phrase('highestInBoth', { highest }),
        ]),
    };
  });

/** This test is right only for an odd number from 9 to 99 that does not end in 5. */
const isPrime = (number: number): boolean => number % 3 > 0 && number % 7 > 0;

/** The wrong choices are odd and do not end in 5, so they look prime. */
export const primes: ExerciseSource = {
  draw: (stream) => {
    const odd = span(9, 99, 2).filter((number) => number % 5 > 0);
    const prime = stream.pick(odd.filter(isPrime));
    const others = stream.shuffled(odd.filter((number) => !isPrime(number))).slice(0, LETTERS.length - 1);
    const splitLine = (number: number): Line => {
      const factor = present(factorsOf(number)[1]);
      return phrase('notPrime', { equation: `${number} = ${factor} × ${number / factor}` });
    };
    const exercise: Exercise = {
      text: `prime(${prime})`,
      wording: phrase('ask.prime'),
      answer: String(prime),
      mistakes: others.map(String),
      needsChoices: true,
      working: () =>
        worked(phrase('ruleOutFactors'), [
          ...others.map(splitLine),
          phrase('noneGoInto', { prime }),
          phrase('isPrime', { prime }),
        ]),
    };
    return { exercise, choices: stream.shuffled([prime, ...others].map(String)) };
  },
};
