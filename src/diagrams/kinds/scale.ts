import { NUMBERS_ON_SCALE, type Scale } from '../../engine/questions/diagrams/everyday';
import { span } from '../../engine/questions/numbers';
import { message } from '../../messages/message';
import type { Words } from '../../messages/words';
import { circle, label, line, path, rect, type Drawing, type Point, type Shape } from '../shapes';

/** One mark of a scale: how far along it is, from 0 to 1, and its number if it has one. */
interface Mark {
  share: number;
  number: string | null;
}

type Layout = Omit<Drawing, 'description'>;

function drawJug(marks: readonly Mark[], level: number, reading: string | null): Layout {
  const [left, right, bottom, tall] = [80, 230, 270, 235];
  const yOf = (share: number): number => bottom - share * tall;
  const shapes: Shape[] = [
    rect([left, yOf(level)], right - left, level * tall, { fill: 'tint' }),
    line([left, yOf(level)], [right, yOf(level)], { stroke: 'first', thickness: 3 }),
    path(`M${left - 16} 0l16 20V${bottom}H${right}V0z`, { stroke: 'ink', thickness: 4 }),
    path(`M${right} 36h18q26 0 26 30v70q0 30 -26 30h-18`, { stroke: 'ink', thickness: 4 }),
    label([right - 30, 24], 'ml', 26),
  ];
  for (const { share, number } of marks) {
    shapes.push(
      line([left, yOf(share)], [left + (number ? 40 : 22), yOf(share)], {
        stroke: 'ink',
        thickness: number ? 3 : 2,
      }),
    );
    if (number) shapes.push(label([left - 10, yOf(share)], number, 26, { anchor: 'end' }));
  }
  if (reading)
    shapes.push(label([right - 12, yOf(level) - 17], reading, 28, { anchor: 'end', colour: 'first' }));
  return { width: right + 46, height: bottom + 12, shapes };
}

function drawDial(marks: readonly Mark[], level: number, reading: string | null): Layout {
  const radius = 150;
  const centre: Point = [radius + 14, radius + 14];
  // The dial is a little more than half a circle, from the lower left to the lower right.
  const at = (share: number, reach: number): Point => {
    const angle = (share - 0.5) * 1.2 * Math.PI;
    return [centre[0] + reach * Math.sin(angle), centre[1] - reach * Math.cos(angle)];
  };
  const height = centre[1] + 82;
  const shapes: Shape[] = [
    rect([0, 0], 2 * centre[0], height, { stroke: 'ink', thickness: 4, corner: 30 }),
    path(`M${at(0, radius).join(' ')}A${radius} ${radius} 0 1 1 ${at(1, radius).join(' ')}`, {
      stroke: 'faint',
    }),
  ];
  for (const { share, number } of marks) {
    shapes.push(
      line(at(share, radius - (number ? 22 : 14)), at(share, radius), {
        stroke: 'ink',
        thickness: number ? 4 : 2,
      }),
    );
    if (number) shapes.push(label(at(share, radius - 52), number, 24));
  }
  shapes.push(
    line(centre, at(level, radius - 18), { stroke: 'first', thickness: 4 }),
    circle(centre, 9, { fill: 'first' }),
    label([centre[0], centre[1] + 52], reading ? `${reading} g` : 'g', 28, {
      colour: reading ? 'first' : 'ink',
    }),
  );
  return { width: 2 * centre[0], height, shapes };
}

export function drawScale({ unit, interval, spaces, marks, isRead }: Scale, words: Words): Drawing {
  const last = NUMBERS_ON_SCALE * spaces;
  const written = (mark: number): string => words.maths(String(Math.round((mark * interval) / spaces)));
  const all = span(0, last).map((mark) => ({
    share: mark / last,
    number: mark % spaces === 0 ? written(mark) : null,
  }));
  const low = interval * Math.floor(marks / spaces);
  const place = { low: String(low), high: String(low + interval), spaces, past: marks % spaces };
  return {
    ...(unit === 'ml' ? drawJug : drawDial)(all, marks / last, isRead ? written(marks) : null),
    description: message(`picture.scale.${unit}`, place),
  };
}
