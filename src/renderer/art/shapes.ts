// The plain shapes that topics' pictures and the path's scenery are made of. `Shapes.svelte` draws them.

/** An outline in SVG's path notation. It is filled, or else drawn as a line of the given width. */
interface Outline {
  path: string;
  colour: string;
  width?: number;
}

/** Digits or signs, centred on a point. They are never words, since a picture is the same in every language. */
interface Figures {
  text: string;
  x: number;
  y: number;
  size: number;
  colour: string;
}

export type Shape = Outline | Figures;

export const INK = 'var(--ink)';
export const WHITE = '#fff';

export const filled = (path: string, colour = WHITE): Shape => ({ path, colour });

export const line = (path: string, colour = INK, width = 2.5): Shape => ({ path, colour, width });

export const figures = (text: string, x: number, y: number, size: number, colour = INK): Shape => ({
  text,
  x,
  y,
  size,
  colour,
});

export const disc = (x: number, y: number, radius: number, colour = WHITE): Shape =>
  filled(
    `M${x - radius} ${y}a${radius} ${radius} 0 1 0 ${2 * radius} 0a${radius} ${radius} 0 1 0 ${-2 * radius} 0`,
    colour,
  );

export function box(x: number, y: number, width: number, height: number, colour = WHITE, corner = 2): Shape {
  const [across, down, arc] = [width - 2 * corner, height - 2 * corner, `a${corner} ${corner} 0 0 1`];
  return filled(
    `M${x + corner} ${y}h${across}${arc} ${corner} ${corner}v${down}${arc} ${-corner} ${corner}` +
      `h${-across}${arc} ${-corner} ${-corner}v${-down}${arc} ${corner} ${-corner}`,
    colour,
  );
}

/** A part of a disc, from twelve o'clock. `share` is less than 1. */
export function slice(x: number, y: number, radius: number, share: number, colour = INK): Shape {
  const angle = 2 * Math.PI * share;
  const end = `${x + radius * Math.sin(angle)} ${y - radius * Math.cos(angle)}`;
  return filled(`M${x} ${y}v${-radius}A${radius} ${radius} 0 ${Number(share > 0.5)} 1 ${end}z`, colour);
}

/** Repeats a shape in rows and columns. */
export const grid = (columns: number, rows: number, at: (column: number, row: number) => Shape): Shape[] =>
  Array.from({ length: columns * rows }, (_, index) => at(index % columns, Math.floor(index / columns)));
