// Which classes the set-up screen offers in one click. They share one row, so there are fewer when their names are long.
const MOST_AT_HAND = 5;
const FEWEST_AT_HAND = 2;
/** Widths are counted in Latin letters. */
const ROW_WIDTH = 42;
const PADDING = 3;
const LONGEST_ON_ONE_LINE = 7;

const lettersIn = (name: string): number => name.length + (name.match(/\p{Script=Han}/gu)?.length ?? 0);

export const takesTwoLines = (name: string): boolean => lettersIn(name) > LONGEST_ON_ONE_LINE;

export const widthOf = (name: string): number =>
  PADDING +
  (takesTwoLines(name) ? Math.max(LONGEST_ON_ONE_LINE, lettersIn(name) / 2) : Math.max(lettersIn(name), 2));

/** `wanted` is in order of preference. */
export function classesAtHand<Class extends { name: string }>(wanted: readonly Class[]): Class[] {
  let width = 0;
  return wanted.slice(0, MOST_AT_HAND).filter(({ name }, index) => {
    width += widthOf(name);
    return index < FEWEST_AT_HAND || width <= ROW_WIDTH;
  });
}
