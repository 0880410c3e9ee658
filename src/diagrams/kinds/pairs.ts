import type { Pairs } from '../../engine/questions/diagrams/everyday';
import { message } from '../../messages/message';
import { counter, label, line, path, type Drawing, type Shape } from '../shapes';
import { numberedCounter, UNKNOWN } from './counting-parts';

const [CELL, RADIUS] = [54, 21];
const [UPPER, LOWER] = [RADIUS, RADIUS + 76];
/** Rows of equal length leave this much room after them, where the bracket holds nothing. */
const EMPTY = 0.8 * CELL;

/** A bracket under the counters that have no partner asks the question without words. */
export function drawPairs({ top, bottom, shows }: Pairs): Drawing {
  const shapes: Shape[] = [];
  for (let index = 0; index < top; index++) {
    const x = (index + 0.5) * CELL;
    const isCounted = shows === 'counted' && index >= bottom;
    shapes.push(
      ...(isCounted
        ? numberedCounter([x, UPPER], RADIUS, String(index - bottom + 1))
        : counter([x, UPPER], RADIUS)),
    );
    if (index >= bottom) continue;
    shapes.push(...counter([x, LOWER], RADIUS, { isSecond: true }));
    if (shows !== 'rows')
      shapes.push(line([x, UPPER + RADIUS + 5], [x, LOWER - RADIUS - 5], { stroke: 'ink', thickness: 3 }));
  }
  const [left, width] = [bottom * CELL, Math.max((top - bottom) * CELL, EMPTY)];
  shapes.push(
    path(`M${left + 4} ${UPPER + RADIUS + 8}v10h${width - 8}v-10`, { stroke: 'ink', thickness: 3 }),
    label([left + width / 2, LOWER], shows === 'counted' ? String(top - bottom) : UNKNOWN, 46),
  );
  return {
    width: left + width,
    height: LOWER + RADIUS,
    shapes,
    description: message('picture.pairs', { top, bottom }),
  };
}
