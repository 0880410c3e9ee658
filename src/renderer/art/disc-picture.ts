import type { Paint } from './paint';
import type { Shape } from './shapes';

/** A picture on a coloured disc that is 64 wide. `Disc.svelte` draws it. */
export interface DiscPicture {
  paint: Paint;
  shapes: Shape[];
}

export const RED = '#e5304f';
export const BLUE = '#2f5be0';
export const LEAF = '#148a55';

export const on = (paint: Paint, ...shapes: (Shape | Shape[])[]): DiscPicture => ({
  paint,
  shapes: shapes.flat(),
});
