import type { PlaceValueChart } from '../../engine/questions/diagrams/place-value';
import { span } from '../../engine/questions/numbers';
import { message } from '../../messages/message';
import type { Words } from '../../messages/words';
import {
  arrowHead,
  label,
  line,
  path,
  rect,
  widthOfText,
  type Drawing,
  type Point,
  type Shape,
} from '../shapes';

const [CELL, HEADING, ROW, ARROWS] = [68, 54, 56, 40];
const [DIGIT_SIZE, SIGN_SIZE] = [40, 30];

/** A number's digits, by place: 0 is the ones, and −1 is the tenths. */
function digitsByPlace(number: string): Map<number, string> {
  const [whole = '', decimals = ''] = number.split('.');
  return new Map([...(whole + decimals)].map((digit, index) => [whole.length - 1 - index, digit]));
}

/** The places from the first digit that is not 0 to the last. Any other zeros only hold a place. */
function significantPlaces(digits: Map<number, string>): number[] {
  const places = [...digits].flatMap(([place, digit]) => (digit === '0' ? [] : place));
  return places.length > 0 ? span(Math.min(...places), Math.max(...places)) : [];
}

function headingAt([x, y]: Point, place: number, words: Words): Shape[] {
  const names = words.t(place < 0 ? 'chart.decimals' : 'chart.wholes').split(' ');
  const [name = '', under] = names[place < 0 ? -place - 1 : place]?.split('/') ?? [];
  const size = Math.min(under ? 21 : 26, (CELL - 5) / widthOfText(under ?? name, 1));
  if (!under) return [label([x, y], name, size)];
  const half = widthOfText(under, size) / 2;
  return [
    label([x, y - 12], name, size),
    line([x - half, y], [x + half, y]),
    label([x, y + 13], under, size),
  ];
}

function changeArrow(edge: number, from: number, to: number, sign: string): Shape[] {
  const bend: Point = [edge - 46, (from + to) / 2];
  return [
    path(`M${edge - 6} ${from}Q${bend.join(' ')} ${edge - 6} ${to}`, { stroke: 'ink', thickness: 2.5 }),
    arrowHead(bend, [edge - 6, to], 'ink'),
    label([edge - 34, bend[1]], sign, SIGN_SIZE, { anchor: 'end' }),
  ];
}

export function drawPlaceValueChart({ rows, shift }: PlaceValueChart, words: Words): Drawing {
  const numbers = rows.map(({ number }) => digitsByPlace(number));
  const allPlaces = numbers.flatMap((digits) => [...digits.keys()]);
  const [low, high] = [Math.min(...allPlaces), Math.max(...allPlaces)];
  const signs = rows.map(({ sign = '' }) => words.maths(sign));
  // A sign such as "× 100" says what turns the first row into the second, so it labels an arrow between them.
  const isChange = signs.some(({ length }) => length > 1);
  const beside = isChange ? 36 : 12;
  const left = Math.max(...signs.map((sign) => (sign ? widthOfText(sign, SIGN_SIZE) + beside : 0)));
  const xOf = (place: number): number => left + (high - place + 0.5) * CELL;
  const yOf = (row: number): number => HEADING + (row + 0.5) * ROW + (shift && row > 0 ? ARROWS : 0);
  const [width, height] = [xOf(low - 0.5), yOf(rows.length - 1) + ROW / 2];

  const shapes = span(low, high).flatMap((place): Shape[] => [
    rect([xOf(place + 0.5), 0], CELL, HEADING, { fill: 'tint', stroke: 'faint' }),
    rect([xOf(place + 0.5), HEADING], CELL, height - HEADING, { stroke: 'faint' }),
    ...headingAt([xOf(place), HEADING / 2], place, words),
  ]);
  for (const [row, digits] of numbers.entries()) {
    const [y, sign] = [yOf(row), signs[row]];
    const colour = row > 0 && row === rows.length - 1 ? 'first' : 'ink';
    if (sign && isChange && row > 0) shapes.push(...changeArrow(left, yOf(row - 1), y, sign));
    else if (sign) shapes.push(label([left - beside, y], sign, SIGN_SIZE, { anchor: 'end' }));
    if (sign === '=')
      shapes.push(line([left, y - ROW / 2], [width, y - ROW / 2], { stroke: 'ink', thickness: 3 }));
    for (const [place, digit] of digits) shapes.push(label([xOf(place), y], digit, DIGIT_SIZE, { colour }));
    if (!digits.has(-1)) continue;
    // The decimal sign stands on a line of the grid, so a patch of the background goes behind it.
    shapes.push(rect([xOf(-0.5) - 4, y - ROW / 2 + 3], 8, ROW - 6, { fill: 'ground' }));
    shapes.push(label([xOf(-0.5), y], words.decimalSign, DIGIT_SIZE * 1.2, { colour }));
  }
  for (const place of shift && numbers[0] ? significantPlaces(numbers[0]) : []) {
    const from: Point = [xOf(place), yOf(0) + 22];
    const to: Point = [xOf(place + (shift ?? 0)), yOf(1) - 24];
    shapes.push(line(from, to, { stroke: 'second', thickness: 2.5 }), arrowHead(from, to, 'second'));
  }
  return { width, height, shapes, description: message('picture.chart') };
}
