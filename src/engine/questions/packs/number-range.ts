// What the lifelines say about a number: a range that holds it, and a wrong number that a friend might believe.

import Fraction from 'fraction.js';
import type { RandomStream } from '../../random-stream';
import type { NumberFields } from '../kinds/number';
import { LONGEST_NUMERAL, valueOfNumeral, type Numeral } from '../kinds/numeral';
import { span } from '../numbers';

/** A range holds this many steps. Its ends are included, so a guess among its round numbers is right one time in six. */
const STEPS = 5;

/**
 * The distance between the round numbers of a range. It is the place of the answer's last digit, so 1945 gets a range of
 * a few years and 2.5 one of a few tenths. A round answer such as 300 goes by its second digit. A wide tolerance makes
 * the step larger, or every number in the range would be right.
 */
function stepFor({ answer, tolerance }: Pick<NumberFields, 'answer' | 'tolerance'>): Fraction {
  const [whole = '', decimals = ''] = answer.replace('-', '').split('.');
  const zeros = whole.length - whole.replace(/0+$/, '').length;
  let step = new Fraction(10).pow(
    decimals ? -decimals.length : Math.max(0, Math.min(zeros, whole.length - 2)),
  );
  if (answer.includes('/')) step = new Fraction(1, 10);
  while (step.lte(valueOfNumeral(tolerance))) step = step.mul(10);
  return step;
}

const numeralOf = (value: Fraction): Numeral => value.toString(LONGEST_NUMERAL) as Numeral;

/** Draws a range that holds the answer at any place, and a wrong number inside that range. */
export function drawRange(
  question: Pick<NumberFields, 'answer' | 'tolerance'>,
  stream: RandomStream,
): { range: [Numeral, Numeral]; rival: Numeral } {
  const [answer, step] = [valueOfNumeral(question.answer), stepFor(question)];
  const steps = answer.div(step);
  const below = steps.floor().sub(stream.between(0, steps.divisible(1) ? STEPS : STEPS - 1));
  // An answer that is not negative never gets a range that is.
  const first = answer.gte(0) && below.lt(0) ? new Fraction(0) : below;
  const at = (count: number): Fraction => first.add(count).mul(step);
  const wrong = span(0, STEPS)
    .map(at)
    .filter((value) => value.sub(answer).abs().gt(valueOfNumeral(question.tolerance)));
  return { range: [numeralOf(at(0)), numeralOf(at(STEPS))], rival: numeralOf(stream.pick(wrong)) };
}
