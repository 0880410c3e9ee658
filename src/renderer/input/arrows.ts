/** A board's moves as they stand on screen, the top row first. Each row is centred. */
export type Rows<T> = readonly (readonly T[])[];

/**
 * Where an arrow key leads. It goes by places in the rows, not by pixels, so it is the same at every window size.
 * From nowhere, it leads to the first that is available.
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

  // Where two are as near, Down takes the left one and Up the right one, so that each undoes the other.
  const ahead =
    key === 'arrowdown'
      ? places.filter(({ row }) => row > start.row)
      : places.filter(({ row }) => row < start.row).reverse();
  const sideways = ({ across }: typeof start): number => Math.abs(across - start.across);
  return ahead.filter(({ row }) => row === ahead[0]?.row).sort((a, b) => sideways(a) - sideways(b))[0]?.item;
}
