// The topics of arithmetic, from the first sums to simple equations. The files named after areas of maths hold their
// lists of exercises.

import { LAST_TABLE } from '../syllabus';
import { span } from '../numbers';
import { phrase } from '../phrase';
import { addingEquations, multiplyingEquations, powers, squareRoots, twoStepEquations } from './algebra';
import * as decimals from './decimals';
import * as first from './first-sums';
import { overFraction, timesFraction, timesWhole } from './fraction-products';
import * as fractions from './fractions';
import { LONG_SUMS } from './long-sums';
import { negativeProducts, negativeTerms, throughZero } from './negatives';
import { decimalsAndPercentages, fromFractions, percentagesOf, toFractions } from './percentages';
import { facts, forPairs, listed } from './sources';
import { topic, type Entry, type Topic } from './topic';
import * as whole from './whole-numbers';

/** The stage at which each times table is begun. */
const tableStage = (table: number): number =>
  [2, 5, 10].includes(table) ? 6 : table < 5 ? 8 : table === 11 ? 9 : 10;

/** A topic for each table. Its steps overlap, so that each step has enough rows for its choices to vary. */
function tableTopics(kind: 'times' | 'divide', list: typeof whole.tableProducts, delay: number): Topic[] {
  return span(2, LAST_TABLE).map((table) => {
    const rows = (step: number): Entry => [
      tableStage(table) + delay + step,
      facts(() => list(table, span(3 * step + 1, 3 * step + 6))),
    ];
    const name = phrase(`topic.${kind}`, { table });
    return {
      ...topic(`${kind}-${table}`, 'junior', rows(0), rows(1), rows(2)),
      name,
      table: { kind, number: table },
    };
  });
}

const crossesTen = (a: number, b: number): boolean => a < 10 && b < 10 && a + b > 10;
const unitFractions = (...bottoms: number[]): fractions.Written[] => bottoms.map((bottom) => [1, bottom]);
const otherFractions = (...bottoms: number[]): fractions.Written[] =>
  fractions.properOver(bottoms).filter(([top]) => top > 1);
const raisedTo = (exponents: number[], bases: number[]): (readonly [number, number])[] =>
  forPairs(exponents, bases, (exponent, base) => [[base, exponent] as const]);

export const ARITHMETIC_TOPICS: readonly Topic[] = [
  topic(
    'within-10',
    'starter',
    [0, facts(() => [...first.additions((a, b) => a + b <= 5), ...first.subtractions((from) => from <= 5)])],
    [1, facts(() => first.additions((a, b) => a + b > 5 && a + b <= 10))],
    [2, facts(() => first.subtractions((from) => from > 5 && from <= 10))],
  ),
  topic(
    'within-20',
    'starter',
    [
      3,
      facts(() => [
        ...first.additions((a, b) => Math.max(a, b) >= 10 && a + b <= 20),
        ...first.subtractions((from, taken) => from > 10 && from - taken >= 10),
      ]),
    ],
    [4, facts(() => first.additions(crossesTen))],
    [5, facts(() => first.subtractions((from, taken) => crossesTen(from - taken, taken)))],
  ),
  topic(
    'number-bonds',
    'starter',
    [1, facts(() => first.bonds(span(3, 7)))],
    [2, facts(() => first.bonds([10]))],
    [5, facts(() => first.bonds([...span(11, 16), 20]))],
  ),
  topic(
    'doubles-halves',
    'starter',
    [1, facts(() => first.doubles(span(1, 5)))],
    [3, facts(() => first.doubles(span(6, 10)))],
    [4, facts(first.halves)],
  ),
  topic(
    'tens-ones',
    'starter',
    [3, listed(() => first.tensAndOnes([1]))],
    [6, listed(() => first.tensAndOnes(span(2, 9)))],
    [7, listed(first.tenMoreOrLess)],
  ),

  ...tableTopics('times', whole.tableProducts, 0),
  ...tableTopics('divide', whole.tableDivisions, 1),
  topic(
    'within-100',
    'junior',
    [6, listed(whole.withoutCrossing)],
    [8, LONG_SUMS.acrossTens],
    [10, LONG_SUMS.twoDigits],
  ),
  topic(
    'within-1000',
    'junior',
    [11, LONG_SUMS.pastHundred],
    [12, LONG_SUMS.hundredsAndTens],
    [13, LONG_SUMS.threeDigits],
  ),
  topic(
    'fractions-of-amounts',
    'junior',
    [8, listed(() => fractions.fractionsOfAmounts(unitFractions(2, 3, 4)))],
    [11, listed(() => fractions.fractionsOfAmounts(unitFractions(5, 6, 8, 10)))],
    [13, listed(() => fractions.fractionsOfAmounts(otherFractions(3, 4, 5, 8, 10)))],
  ),

  topic(
    'large-numbers',
    'standard',
    [14, LONG_SUMS.pastThousand],
    [15, LONG_SUMS.addingThousands],
    [16, LONG_SUMS.takingThousands],
  ),
  topic(
    'long-multiplication',
    'standard',
    [14, LONG_SUMS.twoDigitsByOne],
    [16, LONG_SUMS.threeDigitsByOne],
    [18, LONG_SUMS.byTwoDigits],
  ),
  topic(
    'division',
    'standard',
    [14, LONG_SUMS.twoDigitQuotients],
    [16, LONG_SUMS.threeDigitQuotients],
    [18, LONG_SUMS.overTwoDigits],
  ),
  topic(
    'rounding',
    'standard',
    [14, listed(decimals.roundingToTens)],
    [15, listed(decimals.roundingLarge)],
    [17, listed(decimals.roundingDecimals)],
  ),
  topic(
    'equivalent-fractions',
    'standard',
    [14, listed(() => fractions.missingParts(fractions.properOver(span(2, 5)), 'top'))],
    [15, listed(() => fractions.missingParts(fractions.properOver(span(2, 8)), 'bottom'))],
    [16, listed(fractions.simplifications)],
  ),
  topic(
    'adding-fractions',
    'standard',
    [14, listed(fractions.likeFractionSums)],
    [17, listed(() => fractions.unlikeFractionSums([2, 3, 4, 5, 6, 8, 9, 10, 12], true))],
    [18, listed(() => fractions.unlikeFractionSums(span(2, 6), false))],
  ),
  topic(
    'decimals',
    'standard',
    [15, listed(decimals.tenthSums)],
    [16, listed(decimals.hundredthSums)],
    [18, listed(decimals.decimalProducts)],
  ),
  topic(
    'powers-of-ten',
    'standard',
    [14, listed(() => decimals.shifts((from, to) => Math.min(from, to) >= 0 && to <= 3))],
    [16, listed(() => decimals.shifts((from, to) => from < 0 && to > from))],
    [17, listed(() => decimals.shifts((from, to) => to < 0 && to < from && to >= -4))],
  ),
  topic(
    'percentages',
    'standard',
    [15, listed(() => percentagesOf([50, 25, 10]))],
    [17, listed(() => percentagesOf([20, 30, 40, 60, 70, 75, 80, 90]))],
    [18, listed(() => percentagesOf([5, 15, 35, 45, 55, 65, 85, 95]))],
  ),
  topic(
    'factors-primes',
    'standard',
    [14, listed(whole.multiples)],
    [16, listed(whole.commonFactors)],
    [17, whole.primes],
  ),

  topic(
    'negative-numbers',
    'expert',
    [19, listed(throughZero)],
    [20, listed(negativeTerms)],
    [21, listed(negativeProducts)],
  ),
  topic(
    'order-of-operations',
    'expert',
    [19, LONG_SUMS.twoOperations],
    [20, LONG_SUMS.largerOperations],
    [21, LONG_SUMS.threeOperations],
  ),
  topic(
    'multiplying-fractions',
    'expert',
    [19, listed(timesWhole)],
    [21, listed(timesFraction)],
    [22, listed(overFraction)],
  ),
  topic(
    'conversions',
    'expert',
    [19, listed(decimalsAndPercentages)],
    [20, listed(fromFractions)],
    [22, listed(toFractions)],
  ),
  topic(
    'powers-roots',
    'expert',
    [19, listed(() => powers(raisedTo([2], span(2, 15))))],
    [20, listed(squareRoots)],
    [
      21,
      listed(() =>
        powers([...raisedTo([3], span(2, 10)), ...raisedTo([4, 5], [2, 3, 10]), [4, 4], [5, 4], [2, 6]]),
      ),
    ],
  ),
  topic(
    'equations',
    'expert',
    [19, listed(addingEquations)],
    [21, listed(multiplyingEquations)],
    [22, listed(twoStepEquations)],
  ),
];
