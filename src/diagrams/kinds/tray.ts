import type { Thing, Tray } from '../../engine/questions/diagrams/everyday';
import { listOf, message, type Message } from '../../messages/message';
import {
  arrowHead,
  circle,
  label,
  line,
  path,
  polygon,
  rect,
  type Drawing,
  type Point,
  type Shape,
} from '../shapes';
import { UNKNOWN } from './counting-parts';

const [FULL_TRAY, COLUMNS] = [10, 5];
const [CELL, RIM, GAP] = [62, 10, 16];
const [WIDTH, HEIGHT] = [COLUMNS * CELL + 2 * RIM, 2 * CELL + 2 * RIM];

/** Each thing is about 56 units across, with a solid middle on which its number can be written. */
const SHAPES: Record<Thing, (centre: Point) => Shape[]> = {
  star: ([x, y]) => {
    const corners = Array.from({ length: 10 }, (_, index): Point => {
      const [angle, reach] = [(index * Math.PI) / 5, index % 2 === 0 ? 27 : 15];
      return [x + reach * Math.sin(angle), y + 2 - reach * Math.cos(angle)];
    });
    return [polygon(corners, { fill: 'first', stroke: 'first', thickness: 3 })];
  },
  heart: ([x, y]) => [path(`M${x} ${y + 26}c-44 -28 -22 -62 0 -42c22 -20 44 14 0 42z`, { fill: 'second' })],
  fish: ([x, y]) => [
    path(`M${x - 28} ${y}q20 -36 46 -4l10 -11v30l-10 -11q-26 32 -46 -4z`, { fill: 'first' }),
    circle([x - 19, y - 3], 2.2, { fill: 'ground' }),
  ],
  ball: (centre) => [
    circle(centre, 24, { fill: 'second' }),
    path(`M${centre[0] - 17} ${centre[1] - 7}a18 18 0 0 1 10 -10`, { stroke: 'ground', thickness: 2.5 }),
  ],
};

/** The things are named one by one, so that a child who listens can count them too. */
function descriptionOf({ thing, count }: Tray): Message {
  if (count === 0) return message('picture.tray.empty');
  const named = Array.from({ length: count > FULL_TRAY ? count - FULL_TRAY : count }, () =>
    message(`picture.thing.${thing}`),
  );
  return message(count > FULL_TRAY ? 'picture.tray.second' : 'picture.tray', { things: listOf(named) });
}

export function drawTray(diagram: Tray): Drawing {
  const { thing, count, numbered, isRead } = diagram;
  const trays = count > FULL_TRAY ? 2 : 1;
  const topOf = (tray: number): number => tray * (HEIGHT + GAP);
  const shapes = Array.from({ length: trays }, (_, tray) =>
    rect([0, topOf(tray)], WIDTH, HEIGHT, { fill: 'tint', stroke: 'faint', thickness: 4, corner: 22 }),
  );
  for (let index = 0; index < count; index++) {
    const x = RIM + ((index % COLUMNS) + 0.5) * CELL;
    const y =
      topOf(Math.floor(index / FULL_TRAY)) + RIM + (Math.floor((index % FULL_TRAY) / COLUMNS) + 0.5) * CELL;
    shapes.push(...SHAPES[thing]([x, y]));
    if (index < numbered)
      shapes.push(label([thing === 'fish' ? x - 2 : x, y + 1], String(index + 1), 23, { colour: 'ground' }));
  }
  // The arrow asks the question without words, and shows that an empty tray is not a missing picture.
  const height = topOf(trays) - GAP;
  const [end, middle] = [WIDTH, height / 2];
  shapes.push(
    line([end + 14, middle], [end + 44, middle], { stroke: 'ink', thickness: 4 }),
    arrowHead([end, middle], [end + 52, middle], 'ink', 16),
    label([end + 98, middle], isRead ? String(count) : UNKNOWN, 58),
  );
  return { width: end + 134, height, shapes, description: descriptionOf(diagram) };
}
