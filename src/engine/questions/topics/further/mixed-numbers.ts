import type { FractionBars } from '../../diagrams/counting';
import { span } from '../../numbers';
import { phrase } from '../../phrase';
import { equationOf, minus, plus, times } from '../../sums/expression';
import { worked, type Working } from '../../workings/working';
import { properOver, write } from '../fractions';
import { forPairs } from '../sources';
import type { Exercise } from '../topic';
import { withSlips, wrongNumbers } from './mutual';

type Mixed = readonly [whole: number, numerator: number, denominator: number];

/** More bars than this, and the last one, are too small to count from the back of a room. */
const MOST_WHOLE_BARS = 3;

const mixed = ([whole, ...fraction]: Mixed): string => `${whole} ${write(fraction)}`;
const partsIn = ([whole, numerator, denominator]: Mixed): number => whole * denominator + numerator;
const fromParts = (parts: number, denominator: number): Mixed => [
  Math.floor(parts / denominator),
  parts % denominator,
  denominator,
];
const renamed = ([whole, numerator, own]: Mixed, denominator: number): Mixed => [
  whole,
  (numerator * denominator) / own,
  denominator,
];
const fractionOf = ([, ...fraction]: Mixed): string => write(fraction);
const improper = (number: Mixed): string => write([partsIn(number), number[2]]);

/** Joins the forms of one value with equals signs, and leaves out a form that repeats the one before. */
const chain = (...forms: string[]): string => [...new Set(forms)].join(' = ');

const mixedOver = (wholes: readonly number[], denominators: readonly number[]): Mixed[] =>
  forPairs(wholes, properOver(denominators), (whole, fraction): Mixed[] => [[whole, ...fraction]]);

/** Leaves out any that is no mixed number, or that has the answer's value. */
const wrongMixed = (answer: Mixed, numbers: readonly Mixed[]): string[] =>
  numbers
    .filter(([whole, numerator, denominator]) => whole > 0 && numerator > 0 && numerator < denominator)
    .filter((number) => partsIn(number) * answer[2] !== partsIn(answer) * number[2])
    .map(mixed);

/** A miscount of the wholes or of the parts, or the parts that are missing in place of those that are there. */
const miscounts = ([whole, numerator, denominator]: Mixed): Mixed[] =>
  forPairs(
    withSlips(whole, 1),
    [...withSlips(numerator, 1), denominator - numerator],
    (wholes, parts): Mixed[] => [[wholes, parts, denominator]],
  );

const barsOf = ([whole, shaded, parts]: Mixed): FractionBars | null =>
  whole > MOST_WHOLE_BARS
    ? null
    : { kind: 'bars', bars: [...span(1, whole).map(() => ({ parts, shaded: parts })), { parts, shaded }] };

const TO_CONVERT = [3, 4, 5, 6, 7, 8];

/** The typical mistake swaps the quotient and the remainder. */
export const toMixedNumbers = (): Exercise[] =>
  mixedOver(span(1, 5), TO_CONVERT).map((number) => {
    const [whole, numerator, denominator] = number;
    const fraction = improper(number);
    const division = `${partsIn(number)} ÷ ${denominator} = ${whole} r ${numerator}`;
    return {
      text: `mixed(${fraction})`,
      wording: phrase('ask.asMixed', { fraction }),
      answer: mixed(number),
      mistakes: wrongMixed(number, [[numerator, whole, denominator], ...miscounts(number)]),
      working: () =>
        worked(phrase('mixed.divide'), [division, chain(fraction, mixed(number))], barsOf(number)),
    };
  });

/** The typical mistake adds the whole number to the numerator. Others multiply the wrong pair, or take away. */
export const toImproperFractions = (): Exercise[] =>
  mixedOver(span(1, 5), TO_CONVERT).map((number) => {
    const [whole, numerator, denominator] = number;
    const [answer, wholes] = [partsIn(number), whole * denominator];
    const mistakes = [
      whole + numerator,
      whole * numerator + denominator,
      numerator * denominator + whole,
      whole + numerator + denominator,
      wholes - numerator,
      10 * whole + numerator,
      ...withSlips(answer, 1, 2, denominator),
    ];
    const lines = [equationOf(times(whole, denominator)), equationOf(plus(wholes, numerator))];
    return {
      text: `improper(${mixed(number)})`,
      wording: phrase('ask.asImproper', { number: mixed(number) }),
      answer: improper(number),
      mistakes: wrongNumbers(answer, mistakes, `/${denominator}`),
      working: () =>
        worked(phrase('mixed.multiply'), [...lines, chain(mixed(number), improper(number))], barsOf(number)),
    };
  });

/** Works on the whole numbers and on the fractions apart. */
function inTwoParts(first: Mixed, second: Mixed, sign: 1 | -1, answer: Mixed): Working {
  const denominator = answer[2];
  const [left, right] = [renamed(first, denominator), renamed(second, denominator)];
  const [wholes, parts] = [first[0] + sign * second[0], left[1] + sign * right[1]];
  const fractions = write([parts, denominator]);
  const tidied = parts > denominator ? mixed(fromParts(parts, denominator)) : fractions;
  const sumOf = (...pair: Mixed[]): string => pair.map(fractionOf).join(sign > 0 ? ' + ' : ' − ');
  return worked(phrase(sign > 0 ? 'mixed.add' : 'mixed.takeAway'), [
    equationOf((sign > 0 ? plus : minus)(first[0], second[0])),
    chain(sumOf(first, second), sumOf(left, right), fractions, tidied),
    `${wholes} + ${tidied} = ${mixed(answer)}`,
  ]);
}

/** Takes away a number whose fraction is the larger of the two. */
function asImproper(first: Mixed, second: Mixed, answer: Mixed): Working {
  const alike = (number: Mixed): string => improper(renamed(number, answer[2]));
  return worked(phrase('mixed.makeImproper'), [
    ...[first, second].map((number) => chain(mixed(number), improper(number), alike(number))),
    chain(`${alike(first)} − ${alike(second)}`, improper(answer), mixed(answer)),
  ]);
}

/**
 * The typical mistake adds the denominators, or takes the smaller fraction from the larger. Returns null unless the
 * answer is a mixed number that needs no simplifying.
 */
function joined(first: Mixed, second: Mixed, sign: 1 | -1, answers: ReadonlySet<string>): Exercise | null {
  const denominator = Math.max(first[2], second[2]);
  const [left, right] = [renamed(first, denominator), renamed(second, denominator)];
  const answer = fromParts(partsIn(left) + sign * partsIn(right), denominator);
  if (!answers.has(mixed(answer))) return null;
  const wholes = first[0] + sign * second[0];
  const typical: Mixed =
    sign > 0
      ? [wholes, first[1] + second[1], first[2] + second[2]]
      : [wholes, Math.abs(left[1] - right[1]), denominator];
  const notRenamed: Mixed = [wholes, Math.abs(first[1] + sign * second[1]), denominator];
  const sum = [first, second].map(mixed).join(sign > 0 ? ' + ' : ' − ');
  return {
    text: `mixed(${sum})`,
    wording: phrase('ask.asMixed', { fraction: sum }),
    answer: mixed(answer),
    mistakes: wrongMixed(answer, [typical, notRenamed, ...miscounts(answer)]),
    working: () =>
      sign < 0 && left[1] < right[1]
        ? asImproper(first, second, answer)
        : inTwoParts(first, second, sign, answer),
  };
}

/** Denominators that are equal, or of which one is a multiple of the other. */
const DENOMINATOR_PAIRS = [
  [3, 3],
  [5, 5],
  [2, 4],
  [4, 2],
  [3, 6],
  [4, 8],
  [8, 2],
] as const;

export function mixedNumberSums(): Exercise[] {
  const answers = new Set(mixedOver(span(1, 7), TO_CONVERT).map(mixed));
  return DENOMINATOR_PAIRS.flatMap(([left, right]) =>
    forPairs(mixedOver(span(2, 4), [left]), mixedOver([1, 2], [right]), (first, second) =>
      [joined(first, second, 1, answers), joined(first, second, -1, answers)].filter((each) => each !== null),
    ),
  );
}
