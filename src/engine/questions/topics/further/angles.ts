import { DEGREES_IN, type Angles } from '../../diagrams/geometry';
import { span } from '../../numbers';
import { phrase } from '../../phrase';
import { worked } from '../../workings/working';
import { forPairs } from '../sources';
import type { Exercise } from '../topic';
import { withSlips, wrongNumbers } from './mutual';

type Figure = Angles['figure'];

/** A smaller angle has no room for its label. */
const SMALLEST = 30;

const degrees = (angle: number): string => `${angle}°`;

/**
 * Asks for the last angle of a figure. The typical mistake takes the known angles from `wrongTotal`. Others stop at their
 * sum, leave one out, or slip by ten.
 */
function missingAngle(figure: Figure, known: number[], wrongTotal: number): Exercise | null {
  const [first = 0, second] = known;
  const [total, sum] = [DEGREES_IN[figure], first + (second ?? 0)];
  const answer = total - sum;
  if (answer < SMALLEST) return null;
  const diagram: Angles = { kind: 'angles', figure, known };
  const mistakes = [wrongTotal - sum, answer, sum].flatMap((value) => withSlips(value, 10));
  const adding = second ? [`${known.map(degrees).join(' + ')} = ${degrees(sum)}`] : [];
  return {
    text: `${figure}(${known.join(', ')})`,
    wording: second
      ? phrase(`ask.thirdAngle.${figure}`, { first: degrees(first), second: degrees(second) })
      : phrase(`ask.otherAngle.${figure}`, { first: degrees(first) }),
    diagram,
    answer: degrees(answer),
    mistakes: wrongNumbers(answer, [...mistakes, ...known.map((angle) => total - angle)], '°'),
    working: () =>
      worked(
        phrase(`angles.${figure}`),
        [...adding, `${degrees(total)} − ${degrees(sum)} = ${degrees(answer)}`],
        { ...diagram, isSolved: true },
      ),
  };
}

/** Leaves out an angle of 90°, which a hint about a right angle or a straight line would all but give away. */
export const pairsOfAngles = (): Exercise[] =>
  span(SMALLEST, 150)
    .filter((angle) => angle !== 90)
    .flatMap((angle) => [
      missingAngle('right', [angle], 180),
      missingAngle('line', [angle], angle < 90 ? 90 : 360),
    ])
    .filter((exercise) => exercise !== null);

/** The answers round a point are never 180°, where two of the lines would look like one. */
export const threeAngles = (): Exercise[] => [
  ...forPairs(span(SMALLEST, 120, 5), span(SMALLEST, 120, 10), (first, second) =>
    missingAngle('line', [first, second], 360),
  ),
  ...forPairs(span(45, 165, 10), span(40, 160, 15), (first, second) =>
    first + second === 180 ? null : missingAngle('point', [first, second], 180),
  ),
];

export const triangleAngles = (): Exercise[] =>
  forPairs(span(SMALLEST, 120, 5), span(SMALLEST + 2, 118, 3), (first, second) =>
    missingAngle('triangle', [first, second], 360),
  );
