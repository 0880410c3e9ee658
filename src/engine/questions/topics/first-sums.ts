import { equationOf, minus, plus } from '../sums/expression';
import { doubling } from '../workings/adding';
import { countingFrom } from '../workings/jumps';
import { groupsLine } from '../workings/multiplying';
import { span } from '../numbers';
import { phrase } from '../phrase';
import { counting, dots, groupsOf, numberLine, tenFrames, worked, type Working } from '../workings/working';
import { forPairs, nearMisses, sumExercise } from './sources';
import type { Exercise } from './topic';

// The exercises for ages five to seven.

type Holds = (left: number, right: number) => boolean;
const TO_TWENTY = span(1, 20);

/** The usual miscount starts on the first number, and so ends one short. */
export const additions = (holds: Holds): Exercise[] =>
  forPairs(TO_TWENTY, TO_TWENTY, (left, right) =>
    holds(left, right) ? sumExercise(plus(left, right), [...nearMisses(left + right), left - right]) : null,
  );

export const subtractions = (holds: Holds): Exercise[] =>
  forPairs(TO_TWENTY, TO_TWENTY, (from, taken) => {
    const left = from - taken;
    const mistakes = [left + 1, ...nearMisses(left), from + taken];
    return left > 0 && holds(from, taken) ? sumExercise(minus(from, taken), mistakes) : null;
  });

/** A bond is seen in ten frames, where the missing part is the second colour. */
function fillingUp(part: number, whole: number): Working {
  const missing = whole - part;
  const [bond, diagram] = [equationOf(plus(part, missing)), tenFrames(part, missing)];
  if (whole % 10 === 0) {
    const method = phrase(whole === 10 ? 'countSpaces.1' : 'countSpaces.2', { start: part });
    return worked(method, [phrase('spacesToFill', { count: missing }), bond], diagram);
  }
  if (part < 10 && whole > 10) {
    const [first, second] = [10 - part, whole - 10];
    const lines = [equationOf(plus(part, first)), equationOf(plus(10, second))];
    const total = phrase('youAdded', { sum: equationOf(plus(first, second)) });
    return worked(phrase('upToTenThenOn', { end: whole }), [...lines, total], diagram);
  }
  const method = phrase('fillUp', { start: part, end: whole });
  return worked(method, [phrase('thatIsMore', { count: missing }), bond], diagram);
}

/** Number bonds, written both ways: `7 + ? = 10` and `? + 7 = 10` are one fact. */
export const bonds = (wholes: readonly number[]): Exercise[] =>
  forPairs(wholes, span(1, 9), (whole, missing) => {
    const part = whole - missing;
    if (part < 1) return null;
    return [`${part} + ? = ${whole}`, `? + ${part} = ${whole}`].map((text) => ({
      text,
      key: `${part}+?=${whole}`,
      answer: String(missing),
      mistakes: [missing + 1, ...nearMisses(missing), part].map(String),
      working: () => fillingUp(part, whole),
    }));
  });

export const doubles = (numbers: readonly number[]): Exercise[] =>
  numbers.map((number) => ({
    text: `double(${number})`,
    wording: phrase('ask.double', { number }),
    answer: String(2 * number),
    mistakes: nearMisses(2 * number, 2).map(String),
    working: () => doubling(number),
  }));

function halving(whole: number): Working {
  const halfLine = (number: number): Working['method'] => phrase('halfIs', { number, half: number / 2 });
  if (whole === 20) return worked(phrase('shareFrames'), [halfLine(whole)], tenFrames(10, 10));
  const diagram = dots(whole / 2, [1, 1]);
  if (whole <= 10) {
    const lines = [counting(span(2, whole, 2)), phrase('inEachRow', { count: whole / 2 })];
    return worked(phrase('shareInTwos', { number: whole }), [...lines, halfLine(whole)], diagram);
  }
  const ones = whole - 10;
  const lines = [halfLine(10), halfLine(ones), equationOf(plus(5, ones / 2))];
  return worked(phrase('halveInParts', { number: whole, first: 10, second: ones }), lines, diagram);
}

export const halves = (): Exercise[] =>
  span(1, 10).map((half) => ({
    text: `half(${2 * half})`,
    wording: phrase('ask.half', { number: 2 * half }),
    answer: String(half),
    mistakes: [...nearMisses(half), 4 * half].map(String),
    working: () => halving(2 * half),
  }));

function placeValue(tens: number, ones: number): Working {
  const total = equationOf(plus(10 * tens, ones));
  if (tens === 1) return worked(phrase('tensThenOnes'), [total], tenFrames(10, ones));
  const diagram = numberLine(...span(0, 10 * tens, 10), 10 * tens + ones);
  return worked(phrase('tensThenOnes'), [groupsLine(tens, 10), total], diagram);
}

/** The typical mistake writes the digits the wrong way round. */
export const tensAndOnes = (tensDigits: readonly number[]): Exercise[] =>
  forPairs(tensDigits, span(1, 9), (tens, ones) => {
    const number = 10 * tens + ones;
    const swapped = 10 * ones + tens;
    return {
      text: `tens(${number})`,
      wording: phrase('ask.tensAndOnes', { tens: groupsOf(tens, 10), ones: groupsOf(ones, 1) }),
      answer: String(number),
      mistakes: [swapped, number - 10, number + 10, ...nearMisses(number).slice(0, 4)].map(String),
      working: () => placeValue(tens, ones),
    };
  });

/** The typical mistake changes the wrong digit. */
export const tenMoreOrLess = (): Exercise[] =>
  forPairs(span(21, 89), [10, -10, 1, -1], (number, by) => ({
    text: `change(${number}, ${by})`,
    wording: phrase(by > 0 ? 'ask.more' : 'ask.less', { amount: Math.abs(by), number }),
    answer: String(number + by),
    mistakes: [10 / by, -by, -10 / by].map((wrongly) => String(number + wrongly)),
    working: () => countingFrom(number, by),
  }));
