import type { EqualRows } from '../../engine/questions/diagrams/things-to-count';
import { message } from '../../messages/message';
import { counter, label, path, type Drawing } from '../shapes';
import { described, UNKNOWN } from './counting-parts';

const CELL = 30;
/** The rows and the columns are set apart in fives, so that they can be counted at a glance. */
const [FIVE, GAP] = [5, 9];
/** The room for the labels, beside the dots and over them. */
const [SIDE, TOP] = [50, 40];
const LABEL = 24;

const middleOf = (index: number): number => (index + 0.5) * CELL + Math.floor(index / FIVE) * GAP;

/** The hint counts a row at a time: in steps for a product, and in ones for a division. */
export function drawEqualRows({ rows, columns, asks, isNumbered }: EqualRows): Drawing {
  const [across, down] = [middleOf(columns - 1) + CELL / 2, middleOf(rows - 1) + CELL / 2];
  const eachRow = Array.from({ length: rows }, (_, row) => {
    const y = TOP + middleOf(row);
    const dots = Array.from({ length: columns }, (_, column) =>
      counter([SIDE + middleOf(column), y], CELL * 0.36),
    );
    const count = row === rows - 1 ? UNKNOWN : String((row + 1) * (asks === 'total' ? columns : 1));
    const style = { anchor: 'start', colour: count === UNKNOWN ? 'ink' : 'second' } as const;
    return [...dots.flat(), ...(isNumbered ? [label([SIDE + across + 6, y], count, LABEL, style)] : [])];
  });
  const picture =
    asks === 'total'
      ? message('counters.rows', { rows, columns })
      : message('counters.inRows', { total: rows * columns, columns });
  return {
    width: 2 * SIDE + across,
    height: TOP + down,
    shapes: [
      path(`M${SIDE + 2} ${TOP - 3}v-6h${across - 4}v6`, { stroke: 'faint' }),
      label([SIDE + across / 2, 14], String(columns), LABEL),
      path(`M${SIDE - 3} ${TOP + 2}h-6v${down - 4}h6`, { stroke: 'faint' }),
      label([SIDE - 16, TOP + down / 2], asks === 'total' ? String(rows) : UNKNOWN, LABEL, { anchor: 'end' }),
      ...eachRow.flat(),
    ],
    description: described(picture, isNumbered),
  };
}
