// Rectangles and triangles, drawn to scale with their lengths beside them.

import type { Rectangle, Triangle } from '../../engine/questions/diagrams/geometry';
import { span } from '../../engine/questions/numbers';
import { message } from '../../messages/message';
import { label, LABEL_SIZE, line, path, polygon, widthOfText } from '../shapes';
import type { Drawing, Paint, Point, Shape } from '../shapes';

const [WIDEST, TALLEST, GAP] = [300, 190, 10];
/** The room for a length above or below a shape. */
const LINE = LABEL_SIZE + GAP;
const OUTLINE: Paint = { stroke: 'ink', thickness: 3 };
const GUIDE: Paint = { stroke: 'faint', isDashed: true };

const inCm = (length: number): string => `${length} cm`;
const roomBeside = (length: number): number => widthOfText(inCm(length)) + GAP;
const scaleFor = (across: number, down: number): number => Math.min(WIDEST / across, TALLEST / down);

const lengthAt = (side: 'above' | 'below' | 'left' | 'right', [x, y]: Point, length: number): Shape =>
  side === 'above' || side === 'below'
    ? label([x, y + (side === 'above' ? -1 : 1) * (GAP + LABEL_SIZE / 2)], inCm(length))
    : label([x + (side === 'left' ? -GAP : GAP), y], inCm(length), LABEL_SIZE, {
        anchor: side === 'left' ? 'end' : 'start',
      });

export function drawRectangle({ length, width, cut, shows }: Rectangle): Drawing {
  const scale = scaleFor(length, width);
  const { across, down } = cut ?? { across: 0, down: 0 };
  // The top and the right are labelled with the corner's lengths, or else with the sides' own for a perimeter.
  const far = cut ?? (shows === 'sides' ? { across: length, down: width } : null);
  const [left, top] = [roomBeside(width), far ? LINE : 0];
  const at = (x: number, y: number): Point => [left + x * scale, top + y * scale];
  const notch = length - across;
  const corners = [
    at(0, 0),
    at(notch, 0),
    at(notch, down),
    at(length, down),
    at(length, width),
    at(0, width),
  ];
  const grid = [
    ...span(1, length - 1).map((x) => line(at(x, x > notch ? down : 0), at(x, width), { stroke: 'faint' })),
    ...span(1, width - 1).map((y) => line(at(0, y), at(y < down ? notch : length, y), { stroke: 'faint' })),
  ];
  const shapes = [
    polygon(corners, { fill: 'tint' }),
    ...(shows === 'squares' ? grid : []),
    ...(cut ? [line(at(notch, 0), at(length, 0), GUIDE), line(at(length, 0), at(length, down), GUIDE)] : []),
    polygon(corners, OUTLINE),
    lengthAt('below', at(length / 2, width), length),
    lengthAt('left', at(0, width / 2), width),
  ];
  if (far) {
    shapes.push(lengthAt('above', at(length - far.across / 2, 0), far.across));
    shapes.push(lengthAt('right', at(length, far.down / 2), far.down));
  }
  const [right, bottom] = at(length, width);
  return {
    width: right + (far ? roomBeside(far.down) : 0),
    height: bottom + LINE,
    shapes,
    description: message(cut ? 'picture.cutRectangle' : 'picture.rectangle'),
  };
}

/** The height is measured beside the triangle, where a narrow one still leaves room for its label. */
export function drawTriangle({ base, height, apex, isBoxed }: Triangle): Drawing {
  const scale = scaleFor(base, height);
  const isUpright = apex === 0;
  const left = roomBeside(height) + (isUpright || isBoxed ? 0 : 2 * GAP);
  const at = (x: number, y: number): Point => [left + x * scale, y * scale];
  const [foot, [right, bottom]] = [at(apex, height), at(base, height)];
  const corners = [at(0, height), at(apex, 0), at(base, height)];
  const measureAt = roomBeside(height);
  const measure = [
    path(`M${measureAt - 5} 0h10m-5 0V${bottom}m-5 0h10`),
    line([measureAt + GAP, 0], at(apex, 0), GUIDE),
  ];
  const shapes = [
    ...(isBoxed ? [polygon([at(0, 0), at(base, 0), at(base, height), at(0, height)], GUIDE)] : []),
    ...(isBoxed || isUpright ? [] : measure),
    polygon(corners, { ...OUTLINE, fill: 'tint' }),
    ...(isUpright ? [] : [line(at(apex, 0), foot, { ...GUIDE, stroke: 'ink' })]),
    path(`M${foot[0]} ${foot[1] - 14}h14v14`),
    lengthAt('below', at(base / 2, height), base),
    lengthAt('left', [measureAt, bottom / 2], height),
  ];
  return { width: right, height: bottom + LINE, shapes, description: message('picture.triangle') };
}
