// Angles round one point, or in a triangle. Directions are in degrees, anticlockwise from the right.

import { DEGREES_IN, type Angles } from '../../engine/questions/diagrams/geometry';
import { message } from '../../messages/message';
import { label, LABEL_SIZE, line, path, widthOfText, type Drawing, type Point, type Shape } from '../shapes';

const ARM = { right: 210, line: 190, point: 135 };
const [TRIANGLE_BASE, TRIANGLE_HEIGHT] = [400, 270];
const WEDGE = 42;

interface Angle {
  size: number;
  isKnown: boolean;
}

/** An angle in its place. It turns anticlockwise from the direction `start`. */
interface Corner extends Angle {
  vertex: Point;
  start: number;
}

interface Figure {
  corners: Corner[];
  edges: (readonly [from: Point, to: Point])[];
}

const radians = (degrees: number): number => (degrees * Math.PI) / 180;
const sine = (degrees: number): number => Math.sin(radians(degrees));

const towards = ([x, y]: Point, direction: number, distance: number): Point => [
  x + distance * Math.cos(radians(direction)),
  y - distance * sine(direction),
];

function fan(angles: readonly Angle[], arm: number): Figure {
  const vertex: Point = [0, 0];
  const startOf = (index: number): number => angles.slice(0, index).reduce((sum, { size }) => sum + size, 0);
  const corners = angles.map((angle, index) => ({ ...angle, vertex, start: startOf(index) }));
  const directions = [0, ...corners.map(({ start, size }) => start + size)].filter((each) => each < 360);
  return { corners, edges: directions.map((direction) => [vertex, towards(vertex, direction, arm)]) };
}

/** The largest angle goes at the top, which makes the triangle wide enough for its labels. */
function triangle(angles: readonly Angle[]): Figure {
  const largest = angles.reduce((most, angle) => (angle.size > most.size ? angle : most));
  const [left = largest, right = largest] = angles.filter((angle) => angle !== largest);
  const sideToBase = sine(right.size) / sine(largest.size);
  const base = Math.min(TRIANGLE_BASE, TRIANGLE_HEIGHT / (sideToBase * sine(left.size)));
  const [a, b, c] = [[0, 0], [base, 0], towards([0, 0], left.size, base * sideToBase)] as const;
  return {
    corners: [
      { ...left, vertex: a, start: 0 },
      { ...right, vertex: b, start: 180 - right.size },
      { ...largest, vertex: c, start: 180 + left.size },
    ],
    edges: [
      [a, b],
      [b, c],
      [c, a],
    ],
  };
}

/** A label goes far enough along the middle of its angle to be clear of the wedge and of both arms. */
function labelPlace({ vertex, start, size }: Corner, text: string): Point {
  const reach = (direction: number): number =>
    (Math.abs(sine(direction + 90)) * widthOfText(text) * 0.85 +
      Math.abs(sine(direction)) * LABEL_SIZE * 0.8) /
    2;
  const middle = start + size / 2;
  const fromArms = (Math.max(reach(start + 90), reach(start + size + 90)) + 7) / sine(Math.min(90, size / 2));
  return towards(vertex, middle, Math.max(WEDGE + 6 + reach(middle), fromArms));
}

export function drawAngles({ figure, known, isSolved }: Angles): Drawing {
  const missing = known.reduce((rest, angle) => rest - angle, DEGREES_IN[figure]);
  const angles = [...known.map((size) => ({ size, isKnown: true })), { size: missing, isKnown: false }];
  const { corners, edges } = figure === 'triangle' ? triangle(angles) : fan(angles, ARM[figure]);
  const marks = corners.map((corner) => {
    const text = corner.isKnown || isSolved ? `${corner.size}°` : '?';
    return { ...corner, text, place: labelPlace(corner, text) };
  });

  const extremes = [
    ...edges.flat(),
    ...marks.flatMap(({ place, text }) =>
      [0, 90, 180, 270].map((way) => towards(place, way, widthOfText(text) / 2)),
    ),
    ...(figure === 'point' ? [180, 270].map((way) => towards([0, 0], way, WEDGE)) : []),
  ];
  const [xs, ys] = [extremes.map(([x]) => x), extremes.map(([, y]) => y)];
  const [left, top] = [Math.min(...xs), Math.min(...ys)];
  const placed = ([x, y]: Point): Point => [x - left, y - top];

  const shapes: Shape[] = marks.flatMap(({ vertex, start, size, isKnown, text, place }) => {
    const centre = placed(vertex);
    const [from, to] = [start, start + size].map((direction) => towards(centre, direction, WEDGE).join(' '));
    const wedge = `M${centre.join(' ')}L${from}A${WEDGE} ${WEDGE} 0 ${size > 180 ? 1 : 0} 0 ${to}z`;
    return [
      path(wedge, isKnown ? { fill: 'tint', stroke: 'first' } : { fill: 'second-tint', stroke: 'second' }),
      label(placed(place), text, LABEL_SIZE, { colour: isKnown ? 'ink' : 'second' }),
    ];
  });
  if (figure === 'right') shapes.push(path(`M${placed([0, -18]).join(' ')}h18v18`));
  shapes.push(...edges.map(([from, to]) => line(placed(from), placed(to), { stroke: 'ink', thickness: 3 })));
  return {
    width: Math.max(...xs) - left,
    height: Math.max(...ys) - top,
    shapes,
    description: message(`picture.angles.${figure}`),
  };
}
