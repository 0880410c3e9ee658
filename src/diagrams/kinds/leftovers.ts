import type { Leftovers } from '../../engine/questions/diagrams/counting';
import { span } from '../../engine/questions/numbers';
import { message } from '../../messages/message';
import { counter, label, LABEL_SIZE, path, rect, type Drawing, type Shape } from '../shapes';

/** The distance from one group to the next, as a multiple of the distance between counters. */
const PITCH = 1.3;

/** Each group is a column with a ring round it. What is left over stands beside them, with no ring. */
export function drawLeftovers({ size, groups, left }: Leftovers): Drawing {
  const cell = Math.min(44, 400 / ((groups + 1) * PITCH), 230 / size);
  const [pitch, bottom] = [cell * PITCH, size * cell];
  const column = (x: number, count: number, isSecond: boolean): Shape[] =>
    span(1, count).flatMap((place) =>
      counter([x + cell / 2, bottom - (place - 0.5) * cell], cell * 0.33, { isSecond }),
    );
  const bracket = (x: number, width: number, count: number): Shape[] => [
    path(`M${x} ${bottom + 6}v7h${width}v-7`, { stroke: 'faint' }),
    label([x + width / 2, bottom + 33], String(count)),
  ];
  const leftAt = groups * pitch + cell * 0.3;
  const shapes = [
    ...span(0, groups - 1).flatMap((group) => [
      rect([group * pitch, 0], cell, bottom, { stroke: 'faint', corner: cell / 2 }),
      ...column(group * pitch, size, false),
    ]),
    ...column(leftAt, left, true),
    ...bracket(0, (groups - 1) * pitch + cell, groups * size),
    ...bracket(leftAt, cell, left),
  ];
  const description = message('picture.leftovers', { groups, size, left });
  return { width: leftAt + cell, height: bottom + 20 + LABEL_SIZE, shapes, description };
}
