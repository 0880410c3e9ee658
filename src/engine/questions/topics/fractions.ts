import Fraction from 'fraction.js';
import { equationOf, over, times } from '../sums/expression';
import { span } from '../numbers';
import { phrase } from '../phrase';
import type { FractionBars } from '../diagrams/counting';
import { worked, type Line, type Working } from '../workings/working';
import { forPairs, nearMisses } from './sources';
import type { Exercise } from './topic';

/** A fraction as it is written, which need not be in its lowest terms. */
export type Written = readonly [top: number, bottom: number];

export const write = ([top, bottom]: Written): string => `${top}/${bottom}`;
export const inLowestTerms = ([top, bottom]: Written): string => new Fraction(top, bottom).toFraction();
export const commonFactorOf = ([top, bottom]: Written): number => Number(new Fraction(top).gcd(bottom));

/** The fractions with these denominators that are below 1 and in their lowest terms. */
export const properOver = (bottoms: readonly number[]): Written[] =>
  bottoms.flatMap((bottom) =>
    span(1, bottom - 1)
      .map((top): Written => [top, bottom])
      .filter((fraction) => commonFactorOf(fraction) === 1),
  );

/** Writes wrong answers as fractions in their lowest terms, and leaves out any that is not positive. */
export const wrongFractions = (...fractions: Written[]): string[] =>
  fractions.filter(([top, bottom]) => top > 0 && bottom > 0).map(inLowestTerms);

/** The line that simplifies a fraction, or no line if the fraction is already in its lowest terms. */
export function simplifying(fraction: Written): Line[] {
  const [written, lowest] = [write(fraction), inLowestTerms(fraction)];
  if (written === lowest) return [];
  const equation = `${written} = ${lowest}`;
  return [fraction[1] === 1 ? equation : phrase('divideBoth', { by: commonFactorOf(fraction), equation })];
}

/** Finer parts than these cannot be told apart from the back of a room. */
const MOST_PARTS = 24;

const barsOf = (...fractions: Written[]): FractionBars | null =>
  fractions.every(([, bottom]) => bottom <= MOST_PARTS)
    ? { kind: 'bars', bars: fractions.map(([shaded, parts]) => ({ parts, shaded })) }
    : null;

function sharing([top, bottom]: Written, amount: number): Working {
  const each = amount / bottom;
  const partOf = (parts: number): Line =>
    phrase('partIs', { part: write([parts, bottom]), amount, result: parts * each });
  const onePart = [equationOf(over(amount, bottom)), partOf(1)];
  const lines = top === 1 ? onePart : [...onePart, equationOf(times(top, each)), partOf(top)];
  const method = phrase(top === 1 ? 'shareInParts' : 'shareThenTake', { amount, bottom, top });
  return worked(method, lines, { kind: 'bars', bars: [{ parts: bottom, shaded: top }], amount });
}

/** The typical mistakes give only one part, or what is left. */
export const fractionsOfAmounts = (fractions: readonly Written[]): Exercise[] =>
  forPairs(fractions, span(2, 10), (fraction, each) => {
    const [top, bottom] = fraction;
    const [amount, answer] = [each * bottom, each * top];
    const mistakes = top === 1 ? [amount - bottom, bottom, ...nearMisses(answer).slice(0, 4)] : [each];
    return {
      text: `of(${write(fraction)}, ${amount})`,
      wording: phrase('ask.partOf', { part: write(fraction), amount }),
      answer: String(answer),
      mistakes: [...mistakes, amount - answer, answer + each, answer - top, answer + top].map(String),
      working: () => sharing(fraction, amount),
    };
  });

/** The typical mistake adds to the top what was added to the bottom, or the other way round. */
export const missingParts = (fractions: readonly Written[], missing: 'top' | 'bottom'): Exercise[] =>
  forPairs(fractions, span(2, 6), (fraction, by) => {
    const [top, bottom] = fraction;
    const larger: Written = [top * by, bottom * by];
    const [sought, given] = missing === 'top' ? [top, bottom] : [bottom, top];
    const answer = sought * by;
    const lines = [equationOf(over(given * by, given)), equationOf(times(sought, by))];
    return {
      text: `${write(fraction)} = ${missing === 'top' ? `?/${larger[1]}` : `${larger[0]}/?`}`,
      answer: String(answer),
      mistakes: [sought + given * (by - 1), by, answer - sought, answer + sought, answer - 1, answer + 1].map(
        String,
      ),
      working: () =>
        worked(
          phrase(`sameFor.${missing}`),
          [...lines, `${write(fraction)} = ${write(larger)}`],
          barsOf(fraction, larger),
        ),
    };
  });

/** The mistakes divide the top and the bottom by different numbers. */
export const simplifications = (): Exercise[] =>
  forPairs(properOver([2, 3, 4, 5, 6, 7, 8, 9, 10]), span(2, 6), (lowest, by) => {
    const [top, bottom] = lowest;
    const given: Written = [top * by, bottom * by];
    const lines = [equationOf(over(given[0], by)), equationOf(over(given[1], by))];
    return {
      text: `simplify(${write(given)})`,
      wording: phrase('ask.simplify', { fraction: write(given) }),
      answer: write(lowest),
      mistakes: wrongFractions(
        [top, bottom + 1],
        [top, bottom - 1],
        [top + 1, bottom],
        [top - 1, bottom],
        [top, bottom * by],
        [1, by],
      ),
      working: () =>
        worked(
          phrase('divideByCommon', { by }),
          [...lines, `${write(given)} = ${write(lowest)}`],
          barsOf(given, lowest),
        ),
    };
  });

/**
 * Adds or subtracts two fractions. The typical mistake does the same to the bottoms. Returns null unless the answer is
 * between 0 and 1.
 */
function joined(first: Written, second: Written, sign: 1 | -1): Exercise | null {
  const bottom = Number(new Fraction(first[1]).lcm(second[1]));
  const over = ([top, own]: Written): Written => [(top * bottom) / own, bottom];
  const [left, right] = [over(first), over(second)];
  const top = left[0] + sign * right[0];
  if (top <= 0 || top >= bottom) return null;
  const textOf = (...pair: Written[]): string => pair.map(write).join(sign > 0 ? ' + ' : ' − ');
  const renamings = [first, second]
    .filter(([, own]) => own !== bottom)
    .map((fraction) => `${write(fraction)} = ${write(over(fraction))}`);
  const tops = first[0] + sign * second[0];
  const method =
    renamings.length > 0 ? phrase('commonBottom', { bottom }) : phrase(sign > 0 ? 'addTops' : 'takeTops');
  return {
    text: textOf(first, second),
    answer: inLowestTerms([top, bottom]),
    mistakes: wrongFractions(
      [tops, first[1] + sign * second[1]],
      [left[0] - sign * right[0], bottom],
      [tops, bottom],
      [top + 1, bottom],
      [top - 1, bottom],
      [top + 2, bottom],
      [top - 2, bottom],
    ),
    working: () =>
      worked(
        method,
        [...renamings, `${textOf(left, right)} = ${write([top, bottom])}`, ...simplifying([top, bottom])],
        barsOf(left, right, [top, bottom]),
      ),
  };
}

const bothWays = (first: Written, second: Written): Exercise[] =>
  [joined(first, second, 1), joined(first, second, -1)].filter((exercise) => exercise !== null);

/**
 * Sums of fractions with one denominator, whose answers need no simplifying. The larger denominators are included so
 * that the typical mistake, which doubles a denominator, can be the answer to another exercise.
 */
export const likeFractionSums = (): Exercise[] =>
  [3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 14].flatMap((bottom) => {
    const tops = span(1, Math.min(bottom - 1, 6));
    return forPairs(tops, tops, (first, second) => bothWays([first, bottom], [second, bottom])).filter(
      ({ answer }) => answer.endsWith(`/${bottom}`),
    );
  });

export function unlikeFractionSums(bottoms: readonly number[], areRelated: boolean): Exercise[] {
  const fractions = properOver(bottoms);
  return forPairs(fractions, fractions, (first, second) => {
    const [small, large] = [Math.min(first[1], second[1]), Math.max(first[1], second[1])];
    return small < large && (large % small === 0) === areRelated ? bothWays(first, second) : null;
  });
}
