import type { Rectangle, Triangle } from '../../diagrams/geometry';
import { span } from '../../numbers';
import { phrase, type Phrase } from '../../phrase';
import { equationOf, minus, over, sumOf, times } from '../../sums/expression';
import { worked } from '../../workings/working';
import { forPairs } from '../sources';
import type { Exercise } from '../topic';
import { withSlips, wrongNumbers } from './mutual';

const [CM, SQUARE_CM] = [' cm', ' cm²'];

const areaIs = (area: number): Phrase => phrase('shape.areaIs', { area: area + SQUARE_CM });

const forRectangles = (longest: number, make: (length: number, width: number) => Exercise): Exercise[] =>
  forPairs(span(3, longest), span(2, 9), (length, width) => (width < length ? make(length, width) : null));

/** The typical mistake gives the area. Others leave out sides, or take them all to be equal. */
export const perimeters = (): Exercise[] =>
  forRectangles(14, (length, width) => {
    const answer = 2 * (length + width);
    const diagram: Rectangle = { kind: 'rectangle', length, width };
    const mistakes = [length * width, length + width, answer - width, answer - length, 4 * length, 4 * width];
    return {
      text: `perimeter(${length}, ${width})`,
      wording: phrase('ask.perimeter', { length: length + CM, width: width + CM }),
      diagram,
      answer: answer + CM,
      mistakes: wrongNumbers(answer, [...mistakes, ...withSlips(answer, 2, 10)], CM),
      working: () =>
        worked(
          phrase('shape.addSides'),
          [
            equationOf(sumOf([length, width, length, width])),
            phrase('shape.perimeterIs', { perimeter: answer + CM }),
          ],
          { ...diagram, shows: 'sides' },
        ),
    };
  });

/** The typical mistake gives the perimeter. Others add two sides, or are out by a row of squares. */
export const rectangleAreas = (): Exercise[] =>
  forRectangles(12, (length, width) => {
    const answer = length * width;
    const diagram: Rectangle = { kind: 'rectangle', length, width };
    const mistakes = [2 * (length + width), length + width, 2 * answer];
    return {
      text: `area(${length}, ${width})`,
      wording: phrase('ask.area', { length: length + CM, width: width + CM }),
      diagram,
      answer: answer + SQUARE_CM,
      mistakes: wrongNumbers(answer, [...mistakes, ...withSlips(answer, length, width)], SQUARE_CM),
      working: () =>
        worked(phrase('shape.countSquares'), [equationOf(times(length, width)), areaIs(answer)], {
          ...diagram,
          shows: 'squares',
        }),
    };
  });

/** The typical mistake forgets the corner. Others add it, shorten both sides, or give the perimeter. */
function cutRectangle(length: number, width: number, across: number, down: number): Exercise {
  const [whole, corner] = [length * width, across * down];
  const answer = whole - corner;
  const diagram: Rectangle = { kind: 'rectangle', length, width, cut: { across, down } };
  const mistakes = [whole, whole + corner, whole - across - down, (length - across) * (width - down)];
  return {
    text: `area(${length}, ${width}, ${across}, ${down})`,
    wording: phrase('ask.cutArea', {
      length: length + CM,
      width: width + CM,
      across: across + CM,
      down: down + CM,
    }),
    diagram,
    answer: answer + SQUARE_CM,
    mistakes: wrongNumbers(
      answer,
      [...mistakes, 2 * (length + width), ...withSlips(answer, 1, 2, 10)],
      SQUARE_CM,
    ),
    working: () =>
      worked(
        phrase('shape.takeCorner'),
        [
          phrase('shape.rectangle', { equation: equationOf(times(length, width)) }),
          phrase('shape.corner', { equation: equationOf(times(across, down)) }),
          equationOf(minus(whole, corner)),
          areaIs(answer),
        ],
        { ...diagram, shows: 'squares' },
      ),
  };
}

/** The typical mistake forgets to halve. Others add the two lengths, or halve them both. */
function triangle(base: number, height: number): Exercise {
  const whole = base * height;
  const answer = whole / 2;
  // The apex moves with the numbers, so that a third of the triangles have a right angle.
  const apex = Math.round((base * ((base + height) % 3)) / 3);
  const diagram: Triangle = { kind: 'triangle', base, height, apex };
  const mistakes = [whole, base + height, whole / 4];
  return {
    text: `triangle(${base}, ${height})`,
    wording: phrase('ask.triangleArea', { base: base + CM, height: height + CM }),
    diagram,
    answer: answer + SQUARE_CM,
    mistakes: wrongNumbers(
      answer,
      [...mistakes, ...withSlips(answer, 2, base / 2, height / 2, base, height)],
      SQUARE_CM,
    ),
    working: () =>
      worked(
        phrase('shape.halfRectangle'),
        [
          phrase('shape.rectangle', { equation: equationOf(times(base, height)) }),
          equationOf(over(whole, 2)),
          areaIs(answer),
        ],
        { ...diagram, isBoxed: true },
      ),
  };
}

export const otherAreas = (): Exercise[] => [
  ...forPairs(span(6, 10), span(4, 8), (length, width) =>
    width < length
      ? forPairs([3, 4], [2, 3], (across, down) =>
          down < across && down < width - 1 ? cutRectangle(length, width, across, down) : null,
        )
      : null,
  ),
  ...forPairs(span(4, 14), span(3, 10), (base, height) =>
    (base * height) % 2 === 0 && height <= base + 2 ? triangle(base, height) : null,
  ),
];
