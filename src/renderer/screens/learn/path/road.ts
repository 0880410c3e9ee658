// Lays out a stretch of the path. Every point is in percent of the map's width and height.

export interface Point {
  x: number;
  y: number;
}

export interface Road {
  /** Where each topic stands, in the order of the topics. */
  stops: Point[];
  cup: Point;
  /** The piece of road that leads to each stop, and then to the cup, in SVG's path notation. */
  pieces: string[];
  rows: number;
  columns: number;
}

const MOST_IN_A_ROW = 6;
const MARGIN = 12;
/** How far a bend swings out past the end of its rows. */
const BEND = 13;

const curve = (from: Point, to: Point): string => {
  const middle = (from.x + to.x) / 2;
  return `M${from.x} ${from.y}C${middle} ${from.y} ${middle} ${to.y} ${to.x} ${to.y}`;
};

const bend = (from: Point, to: Point): string => {
  const out = from.x + (from.x > 50 ? BEND : -BEND);
  return `M${from.x} ${from.y}C${out} ${from.y} ${out} ${to.y} ${to.x} ${to.y}`;
};

const fromEdge = (to: Point): string => curve({ x: -2, y: to.y + 4 }, to);

/** A road that winds from side to side, and ends at the cup. */
export function windingRoad(count: number): Road {
  const rows = Math.max(2, Math.ceil((count + 1) / MOST_IN_A_ROW));
  const columns = Math.max(2, Math.ceil((count + 1) / rows));
  // A topic's name hangs below it, so the rows stand a little above the middle.
  const [top, bottom, wave] = rows > 2 ? [15, 77, 1.5] : [23, 66, 3];
  const pointAt = (index: number): Point => {
    const row = Math.floor(index / columns);
    const column = row % 2 === 0 ? index % columns : columns - 1 - (index % columns);
    return {
      x: MARGIN + (column * (100 - 2 * MARGIN)) / (columns - 1),
      y: top + (row * (bottom - top)) / (rows - 1) + (column % 2 === 0 ? wave : -wave),
    };
  };
  const pieces = Array.from({ length: count + 1 }, (_, index) => {
    if (index === 0) return fromEdge(pointAt(0));
    return (index % columns === 0 ? bend : curve)(pointAt(index - 1), pointAt(index));
  });
  return {
    stops: Array.from({ length: count }, (_, index) => pointAt(index)),
    cup: pointAt(count),
    pieces,
    rows,
    columns,
  };
}

/** Two roads side by side, for the times tables and their divisions, so that ÷7 stands below ×7. */
export function twinRoads(count: number): Road {
  const columns = Math.ceil(count / 2);
  const pointAt = (index: number): Point => {
    const column = index % columns;
    return {
      x: 6 + (column * 78) / (columns - 1),
      y: (index < columns ? 27 : 66) + (column % 2 === 0 ? 5 : -5),
    };
  };
  const stops = Array.from({ length: count }, (_, index) => pointAt(index));
  const cup = { x: 94, y: 51 };
  const pieces = stops.map((stop, index) =>
    index % columns === 0 ? fromEdge(stop) : curve(pointAt(index - 1), stop),
  );
  return {
    stops,
    cup,
    pieces: [...pieces, curve(pointAt(columns - 1), cup) + curve(pointAt(count - 1), cup)],
    rows: 2,
    columns,
  };
}

/** The stops' indexes as they stand on the map, for the arrow keys. A place with no stop holds -1. */
export function rowsOf({ stops, columns }: Road): number[][] {
  const across = [...new Set(stops.map(({ x }) => x))].sort((a, b) => a - b);
  return Array.from({ length: Math.ceil(stops.length / columns) }, (_, row) =>
    across.map((x) => stops.findIndex((stop, index) => stop.x === x && Math.floor(index / columns) === row)),
  );
}
