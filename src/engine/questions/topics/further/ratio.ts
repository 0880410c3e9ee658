import { span } from '../../numbers';
import { phrase } from '../../phrase';
import { equationOf, over, plus, times } from '../../sums/expression';
import { worked } from '../../workings/working';
import { properOver } from '../fractions';
import { forPairs } from '../sources';
import type { Exercise } from '../topic';
import { withSlips, wrongNumbers } from './mutual';

type Ratio = readonly [first: number, second: number];

const written = (first: number, second: number | '?'): string => `${first} : ${second}`;

/** The ratios of two different numbers up to `largest` that are in their simplest form, both ways round. */
const simplestUpTo = (largest: number): Ratio[] =>
  properOver(span(2, largest)).flatMap(([small, large]): Ratio[] => [
    [small, large],
    [large, small],
  ]);

/** The typical mistake turns the ratio round. Others compare a part with the whole, or slip in a division. */
export const simplestRatios = (): Exercise[] =>
  forPairs(simplestUpTo(7), span(2, 9), ([first, second], factor) => {
    const given = written(first * factor, second * factor);
    const answer = written(first, second);
    const slips: Ratio[] = [
      ...withSlips(first, 1).map((each): Ratio => [each, second]),
      ...withSlips(second, 1).map((each): Ratio => [first, each]),
      [first, first + second],
    ];
    const [small, large] = [Math.min(first, second) * factor, Math.max(first, second) * factor];
    return {
      text: `simplify(${given})`,
      wording: phrase('ask.simplifyRatio', { ratio: given }),
      answer,
      mistakes: slips
        .flatMap(([left, right]) => [written(right, left), written(left, right)])
        .filter((mistake) => mistake !== answer),
      working: () =>
        worked(phrase('ratio.divideBoth'), [
          phrase('ratio.commonFactor', { small, large, factor }),
          equationOf(over(first * factor, factor)),
          equationOf(over(second * factor, factor)),
          `${given} = ${answer}`,
        ]),
    };
  });

/** The typical mistake adds to the second number what was added to the first. */
export const equivalentRatios = (): Exercise[] =>
  forPairs(simplestUpTo(9), span(2, 8), ([first, second], factor) => {
    const [given, answer] = [first * factor, second * factor];
    if (first === 1 || second === 1) return null;
    const mistakes = [second + given - first, factor, second + factor, given + second];
    return {
      text: `${written(first, second)} = ${written(given, '?')}`,
      answer: String(answer),
      mistakes: wrongNumbers(answer, [...mistakes, ...withSlips(answer, second, factor, 1, 2)]),
      working: () =>
        worked(phrase('ratio.scale'), [
          equationOf(over(given, first)),
          equationOf(times(second, factor)),
          `${written(first, second)} = ${written(given, answer)}`,
        ]),
    };
  });

/** The typical mistake gives the other share. Others stop at one part, halve, or divide by a number of the ratio. */
function sharing([first, second]: Ratio, each: number, which: 'larger' | 'smaller'): Exercise {
  const parts = first + second;
  const own = which === 'larger' ? Math.max(first, second) : Math.min(first, second);
  const [amount, answer, ratio] = [parts * each, own * each, written(first, second)];
  const mistakes = [amount - answer, each, amount / 2, amount / first, amount / second];
  return {
    text: `${which}(${amount}, ${ratio})`,
    wording: phrase(`ask.share.${which}`, { amount, ratio }),
    answer: String(answer),
    mistakes: wrongNumbers(answer, [...mistakes, ...withSlips(answer, own, each)]),
    working: () =>
      worked(
        phrase('ratio.findOnePart'),
        [
          phrase('ratio.parts', { equation: equationOf(plus(first, second)) }),
          phrase('ratio.onePart', { equation: equationOf(over(amount, parts)) }),
          phrase(`ratio.share.${which}`, { equation: equationOf(times(own, each)) }),
        ],
        { kind: 'bars', bars: [{ parts, shaded: own }], amount },
      ),
  };
}

/** The smaller share is asked for only if it is more than one part. */
export const shares = (): Exercise[] =>
  forPairs(
    simplestUpTo(7).filter(([first, second]) => first + second <= 10),
    span(3, 12),
    (ratio, each) => [
      sharing(ratio, each, 'larger'),
      ...(ratio.includes(1) ? [] : [sharing(ratio, each, 'smaller')]),
    ],
  );
