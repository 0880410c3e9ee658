import type { Coins } from '../../engine/questions/diagrams/everyday';
import { listOf, message } from '../../messages/message';
import { circle, label, LABEL_SIZE, type Drawing, type Shape } from '../shapes';
import { UNKNOWN } from './counting-parts';

const GAP = 12;
const HEIGHT = 96;

/** A coin that is worth more is a little larger. */
const radiusOf = (value: number): number => Math.min(HEIGHT / 2, 34 + 4 * Math.log(value));

export function drawCoins({ values, added }: Coins): Drawing {
  const shapes: Shape[] = [];
  let [left, total] = [0, 0];
  for (const [index, value] of values.entries()) {
    const radius = radiusOf(value);
    const centre = [left + radius, HEIGHT / 2] as const;
    total += value;
    shapes.push(
      circle(centre, radius, { fill: value < 10 ? 'second-tint' : 'tint', stroke: 'ink', thickness: 3 }),
      circle(centre, radius - 7, { stroke: 'faint', thickness: 1.5 }),
      label(centre, String(value), 38),
    );
    // A hint ends on a question mark, so that its last total is not taken for the answer.
    if (added > 0 && index <= added)
      shapes.push(
        label([centre[0], HEIGHT + 26], index < added ? String(total) : UNKNOWN, 32, { colour: 'first' }),
      );
    left += 2 * radius + GAP;
  }
  const height = HEIGHT + (added > 0 ? LABEL_SIZE + 16 : 0);
  return {
    width: left - GAP,
    height,
    shapes,
    description: message('picture.coins', { values: listOf(values, 'conjunction') }),
  };
}
