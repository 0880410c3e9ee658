// The shapes that every diagram is made of. A shape names the role of each colour, and `diagram.css` gives the roles
// their colours, for the board and for paper. Paper has only greys, so two things must never differ by colour alone.

import type { Value } from '../messages/message';

/**
 * - `ink`: outlines and labels. `faint`: grids and guides.
 * - `first`, `second`: the two things that a diagram compares. `mark`: a crossing-out, or a carry.
 * - `tint`, `second-tint`: shading, which `ink` can be read on. `ground`: the background, which can be read on `first`.
 */
export type Colour = 'ink' | 'faint' | 'first' | 'second' | 'mark' | 'tint' | 'second-tint' | 'ground';

/** A shape with no `fill` is hollow, and one with no `stroke` has no outline. */
export interface Paint {
  fill?: Colour;
  stroke?: Colour;
  /** The width of the stroke, which is 2 unless it is given. */
  thickness?: number;
  isDashed?: boolean;
}

export interface LabelStyle {
  colour?: Colour;
  /** Which part of the text is at `x`. It is the middle unless it is given. */
  anchor?: 'start' | 'middle' | 'end';
}

export type Shape =
  | ({ kind: 'path'; d: string } & Paint)
  | ({ kind: 'circle'; x: number; y: number; radius: number } & Paint)
  | ({ kind: 'rect'; x: number; y: number; width: number; height: number; corner?: number } & Paint)
  | ({ kind: 'label'; x: number; y: number; text: string; size: number } & LabelStyle);

/**
 * A diagram, laid out from (0, 0) to (`width`, `height`), with any aspect ratio. It is scaled to the room that it gets
 * on a screen. On paper a unit has a fixed size, so keep to about 400 by 260, with labels of about `LABEL_SIZE`.
 */
export interface Drawing {
  width: number;
  height: number;
  shapes: Shape[];
  /** What screen readers say in its place. For a diagram that comes with a question, it must not give the answer. */
  description: Value;
}

export const LABEL_SIZE = 28;

export type Point = readonly [x: number, y: number];

export const path = (d: string, paint: Paint = { stroke: 'ink' }): Shape => ({ kind: 'path', d, ...paint });

export const line = (from: Point, to: Point, paint?: Paint): Shape =>
  path(`M${from.join(' ')}L${to.join(' ')}`, paint);

export const polygon = (corners: readonly Point[], paint?: Paint): Shape =>
  path(`M${corners.map((corner) => corner.join(' ')).join('L')}z`, paint);

export const circle = ([x, y]: Point, radius: number, paint: Paint): Shape => ({
  kind: 'circle',
  x,
  y,
  radius,
  ...paint,
});

export const rect = (
  [x, y]: Point,
  width: number,
  height: number,
  paint: Paint & { corner?: number },
): Shape => ({ kind: 'rect', x, y, width, height, ...paint });

/** One line of text. The point is at half the height of its digits. Write numbers with `words.maths`. */
export const label = ([x, y]: Point, text: string, size = LABEL_SIZE, style: LabelStyle = {}): Shape => ({
  kind: 'label',
  x,
  y,
  text,
  size,
  ...style,
});

/** About how wide a label is. A Chinese character is a full square, and a digit is a little over half of one. */
export const widthOfText = (text: string, size = LABEL_SIZE): number =>
  [...text].reduce((width, character) => width + (character >= '\u2e80' ? 1 : 0.6) * size, 0);

/** The head of an arrow that comes from the direction of `from`, and ends at `tip`. */
export function arrowHead(from: Point, tip: Point, colour: Colour, length = 13): Shape {
  const angle = Math.atan2(from[1] - tip[1], from[0] - tip[0]);
  const barb = (turn: number): Point => [
    tip[0] + length * Math.cos(angle + turn),
    tip[1] + length * Math.sin(angle + turn),
  ];
  return polygon([tip, barb(0.45), barb(-0.45)], { fill: colour, stroke: colour, thickness: 1 });
}

/** A counter. One of the second group is a ring, and one that is taken away is pale and crossed out. */
export function counter(centre: Point, radius: number, { isSecond = false, isTaken = false } = {}): Shape[] {
  const ring = radius * 0.45;
  const body = isSecond
    ? circle(centre, radius - ring / 2, { stroke: isTaken ? 'second-tint' : 'second', thickness: ring })
    : circle(centre, radius, { fill: isTaken ? 'tint' : 'first' });
  if (!isTaken) return [body];
  const [x, y, across] = [centre[0] - radius, centre[1] - radius, 2 * radius];
  const cross = `M${x} ${y}l${across} ${across}m0 ${-across}l${-across} ${across}`;
  return [body, path(cross, { stroke: 'mark', thickness: radius / 4 })];
}
