// An audience in tiers, on both sides of a stage that is centred on x = 0. Each tier is one path, so that a few hundred
// people cost little to paint.

export interface Tier {
  people: string;
  /** The arms of those who cheer. */
  arms: string;
  /** A dot in front of each person, for the keypad that they vote with. */
  keypads: string;
  /** The top edge of the wall in front of the tier. */
  rail: string;
  wall: string;
}

export const HALF_WIDTH = 760;
export const FLOOR = 320;

/** A number from 0 to 1 that looks random. It is the same on every run, so the audience keeps its seats. */
const scatter = (seed: number): number => Math.abs(Math.sin(seed * 12.9898) * 43758.5453) % 1;

/** Writes a path whose numbers are multiplied by `size`, starting from a point. Its commands must be relative. */
const shapeAt = (x: number, y: number, size: number, path: string): string =>
  `M${x.toFixed(1)} ${y.toFixed(1)}${path.replace(/-?[\d.]+/g, (each) => ` ${(Number(each) * size).toFixed(1)}`)}z`;

const SHOULDERS = 'm-13 6v-12q0-7 6-8l4-2v-4h6v4l4 2q6 1 6 8v12';
const HEADS = [
  'm-5.5-24c0-10 11-10 11 0c0 10-11 10-11 0',
  'm-7-16c-2-22 16-22 14 0',
  'm-7-25c0-11 14-11 14 0c0 11-14 11-14 0',
  'm-5.5-24q0-5 3-6.5c-3-7 8-7 5 0q3 1.5 3 6.5c0 10-11 10-11 0',
];
const ARMS = ['m-12-5l-5-15 0-12c-3-7 6-7 3.5 0l1 11 6 11', 'm6-10l6-11 1-11c-2.5-7 6.5-7 3.5 0l0 12-5 15'];

/** `top` is the height of the tier's rail beside the stage, and `gap` is how far from the centre it starts. */
function tier(top: number, size: number, gap: number): Tier {
  const railAt = (x: number): number => top - 46 * (x / HALF_WIDTH) ** 2;
  const spacing = 25 * size;
  const count = Math.floor((HALF_WIDTH - gap) / spacing);
  const seats = [-1, 1].flatMap((side) =>
    Array.from({ length: count }, (_, index) => {
      const luck = scatter(top + side * (index + 1));
      const x = side * (gap + (index + 0.55 + luck * 0.2) * spacing);
      return { x, y: railAt(x), luck, height: size * (0.88 + scatter(luck) * 0.22) };
    }),
  );
  const edges = [-1, 1].map((side) => {
    const points = Array.from({ length: 9 }, (_, step) => side * (gap + (step * (HALF_WIDTH - gap)) / 8));
    return { side, line: `M${points.map((x) => `${x} ${railAt(x).toFixed(1)}`).join('L')}` };
  });
  const each = (draw: (seat: (typeof seats)[number]) => string[]): string => seats.flatMap(draw).join('');
  return {
    people: each(({ x, y, luck, height }) =>
      [SHOULDERS, HEADS[Math.floor(luck * 97) % HEADS.length] ?? ''].map((d) => shapeAt(x, y, height, d)),
    ),
    arms: each(({ x, y, luck, height }) =>
      ARMS.slice(0, Math.floor(luck * 3)).map((d) => shapeAt(x, y, height, d)),
    ),
    keypads: each(({ x, y }) => [shapeAt(x, y, size, 'm-3-8h6v4h-6')]),
    rail: edges.map(({ line }) => line).join(''),
    wall: edges.map(({ side, line }) => `${line}V${FLOOR}H${side * gap}z`).join(''),
  };
}

/** From the back to the front. */
export const TIERS = [tier(168, 0.72, 222), tier(200, 0.86, 230), tier(238, 1.04, 234), tier(284, 1.28, 240)];
