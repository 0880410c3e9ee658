/** A board's moves as they are laid out on screen, with the top row first. Each row is centred. */
export type Rows<T> = readonly (readonly T[])[];

/**
 * Returns the item that an arrow key leads to. It uses positions in the rows and not pixels, so the result is the same
 * at every window size. With no starting item, it returns the first that is available.
 */
export function neighbour<T>(
  rows: Rows<T>,
  from: T | undefined,
  key: string,
  isAvailable: (item: T) => boolean,
): T | undefined {
  const places = rows
    .flatMap((items, row) =>
      items.map((item, index) => ({ item, row, across: index - (items.length - 1) / 2 })),
    )
    .filter(({ item }) => isAvailable(item));
  const at = places.findIndex(({ item }) => item === from);
  const start = places[at];
  if (!start) return places[0]?.item;
  // Left and right follow reading order, and wrap, so that everything can be reached.
  if (key === 'arrowleft') return places.at(at - 1)?.item;
  if (key === 'arrowright') return places[(at + 1) % places.length]?.item;

  // If two items are equally near, Down takes the left one and Up takes the right one, so that each key undoes the
  // other.
  const ahead =
    key === 'arrowdown'
      ? places.filter(({ row }) => row > start.row)
      : places.filter(({ row }) => row < start.row).reverse();
  const sideways = ({ across }: typeof start): number => Math.abs(across - start.across);
  return ahead.filter(({ row }) => row === ahead[0]?.row).sort((a, b) => sideways(a) - sideways(b))[0]?.item;
}
