import type { Rods } from '../../engine/questions/diagrams/things-to-count';
import { message, type Message } from '../../messages/message';
import { counter, label, line, path, rect, type Drawing, type Shape } from '../shapes';
import { BOX, described, numberedCounter, UNKNOWN } from './counting-parts';

const ROD = { width: 22, height: 120, pitch: 42 };
const CELL = 42;
const GAP = 20;
const LABEL = 24;
const UNDER = BOX.height - LABEL / 2 + 2;
const ONES_IN_A_ROW = 5;

interface Piece {
  isAdded: boolean;
  isTaken: boolean;
  /** The count so far, in a hint. */
  count?: string;
}

/** Some rods, or some single counters, that stand together. */
interface Group {
  worth: 1 | 10;
  pieces: Piece[];
}

const group = (worth: Group['worth'], size: number, { isAdded = false, taken = 0 } = {}): Group => ({
  worth,
  pieces: Array.from({ length: size }, (_, index) => ({ isAdded, isTaken: index >= size - taken })),
});

const tensAndOnes = (number: number): [number, number] => [Math.floor(number / 10), number % 10];

function groupsOf({ number, change }: Rods): Group[] {
  const [[tens, ones], [tensBy, onesBy]] = [tensAndOnes(number), tensAndOnes(Math.abs(change))];
  const added = { isAdded: true };
  if (change >= 0)
    return [group(10, tens), group(1, ones), group(10, tensBy, added), group(1, onesBy, added)];
  // If there are too few ones to take away, one rod is exchanged for ten of them.
  const exchanged = Number(onesBy > ones);
  return [group(10, tens - exchanged, { taken: tensBy }), group(1, ones + 10 * exchanged, { taken: onesBy })];
}

function countedUpTo(total: number, groups: readonly Group[]): Group[] {
  let count = 0;
  return groups.map(({ worth, pieces }) => ({
    worth,
    pieces: pieces.map((piece) => {
      if (piece.isTaken) return piece;
      count += worth;
      return { ...piece, count: count === total ? UNKNOWN : String(count) };
    }),
  }));
}

function drawRod(middle: number, { isAdded, isTaken, count }: Piece): Shape[] {
  const { width, height } = ROD;
  const [left, colour] = [middle - width / 2, isAdded ? 'second' : 'first'] as const;
  const cuts = Array.from({ length: 9 }, (_, index) => ((index + 1) * height) / 10);
  const cross = `M${left - 6} 4l${width + 12} ${height - 8}m0 ${8 - height}l${-width - 12} ${height - 8}`;
  const worth = isTaken ? '−10' : isAdded ? '+10' : '10';
  return [
    rect([left, 0], width, height, {
      fill: isAdded ? 'second-tint' : 'tint',
      stroke: isTaken ? 'tint' : colour,
    }),
    ...cuts.map((y) => line([left, y], [left + width, y], { stroke: isTaken ? 'ground' : colour })),
    ...(isTaken ? [path(cross, { stroke: 'mark', thickness: 4 })] : []),
    count === UNKNOWN
      ? label([middle, UNDER], UNKNOWN, 1.3 * LABEL)
      : label([middle, UNDER], count ?? worth, worth === '10' || count ? LABEL : 0.9 * LABEL, {
          colour: isTaken ? 'mark' : colour,
        }),
  ];
}

const columnsOf = ({ length }: readonly Piece[]): number =>
  length > 2 * ONES_IN_A_ROW ? 2 * ONES_IN_A_ROW : Math.min(length, ONES_IN_A_ROW);

const widthOf = ({ worth, pieces }: Group): number =>
  worth === 10 ? pieces.length * ROD.pitch : columnsOf(pieces) * CELL;

function drawOnes(left: number, pieces: readonly Piece[]): Shape[] {
  const columns = columnsOf(pieces);
  const top = (ROD.height - Math.ceil(pieces.length / columns) * CELL) / 2;
  const ones = pieces.flatMap(({ isAdded, isTaken, count }, index) => {
    const centre = [
      left + ((index % columns) + 0.5) * CELL,
      top + (Math.floor(index / columns) + 0.5) * CELL,
    ] as const;
    return count
      ? numberedCounter(centre, CELL * 0.46, count, isAdded)
      : counter(centre, CELL * 0.36, { isSecond: isAdded, isTaken });
  });
  const [added, taken] = [
    pieces.filter(({ isAdded, count }) => isAdded && !count).length,
    pieces.filter(({ isTaken }) => isTaken).length,
  ];
  const under = [left + (columns * CELL) / 2, UNDER] as const;
  if (added > 0) ones.push(label(under, `+${added}`, LABEL, { colour: 'second' }));
  if (taken > 0) ones.push(label(under, `−${taken}`, LABEL, { colour: 'mark' }));
  return ones;
}

function descriptionOf({ number, change }: Rods): Message {
  const [tens, ones] = tensAndOnes(number);
  const picture = message('counters.rods', { tens, ones });
  if (change === 0) return picture;
  return message(change > 0 ? 'counters.rodsMore' : 'counters.rodsLess', {
    picture,
    amount: Math.abs(change),
  });
}

export function drawRods(diagram: Rods): Drawing {
  const { number, change, isNumbered } = diagram;
  const plain = groupsOf(diagram).filter(({ pieces }) => pieces.length > 0);
  const groups = isNumbered ? countedUpTo(number + change, plain) : plain;
  const used = groups.reduce((sum, each) => sum + widthOf(each) + GAP, -GAP);
  const width = Math.max(BOX.width, used);
  let next = (width - used) / 2;
  const shapes = groups.flatMap((each) => {
    const left = next;
    next += widthOf(each) + GAP;
    return each.worth === 1
      ? drawOnes(left, each.pieces)
      : each.pieces.flatMap((piece, index) => drawRod(left + (index + 0.5) * ROD.pitch, piece));
  });
  return { width, height: BOX.height, shapes, description: described(descriptionOf(diagram), isNumbered) };
}
