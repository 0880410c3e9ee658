// The arithmetic of a grid of names: its shape, what fits in a cell, and where a key leads. Lengths are in rem.

export interface GridShape {
  columns: number;
  /** The size of one cell. */
  width: number;
  height: number;
}

/** Fewer names than this are found at a glance, so they need no search and can be large. */
export const FEW_NAMES = 12;
const LARGEST = { few: { width: 32, height: 8 }, many: { width: 16, height: 5.5 } };
/** A name reads best in a cell that is about this many times as wide as it is high. */
const BEST_RATIO = 3.3;
/** The size of one letter at the smallest font size. */
const LETTER = { width: 0.44, height: 0.8 };

/** Chooses the columns that give the names most room. A cell is never lower than `lowest`, so that it can be tapped. */
export function gridShape(count: number, width: number, height: number, lowest: number): GridShape {
  const largest = LARGEST[count < FEW_NAMES ? 'few' : 'many'];
  const shapes = Array.from({ length: Math.max(1, count) }, (_, index) => ({
    columns: index + 1,
    width: Math.min(largest.width, width / (index + 1)),
    height: Math.min(largest.height, height / Math.ceil(count / (index + 1))),
  }));
  const room = (shape: GridShape): number =>
    shape.height < lowest ? 0 : Math.min(shape.width / BEST_RATIO, shape.height);
  return shapes.reduce((best, shape) => (room(shape) > room(best) ? shape : best));
}

/** Shortens a name that could not fit at any size. It keeps the end, which may be all that tells two pupils apart. */
export function nameInCell(name: string, { width, height }: GridShape): { text: string; mayBreak: boolean } {
  const letters = Array.from(new Intl.Segmenter().segment(name), ({ segment }) => segment);
  const isWide = /[\p{Script=Han}\p{Script=Hangul}]|[MW]{3}/u.test(name);
  const perLine = Math.floor((width - 0.6) / (LETTER.width * (isWide ? 1.7 : 1)));
  const most = Math.max(5, perLine * Math.floor((height - 0.4) / LETTER.height));
  const text =
    letters.length > most ? [...letters.slice(0, most - 4), '…', ...letters.slice(-3)].join('') : name;
  return { text, mayBreak: text.split(' ').some(({ length }) => length > Math.min(perLine, 14)) };
}

const plain = (text: string): string => text.normalize('NFKD').replace(/\p{M}/gu, '').toLowerCase().trim();

/** Finds the first name that starts with the text, or else that has it anywhere. Case and accents are ignored. */
export function indexOfName(names: readonly string[], typed: string): number {
  const [all, wanted] = [names.map(plain), plain(typed)];
  const tests = [
    (name: string) => name.startsWith(wanted),
    (name: string) => name.includes(` ${wanted}`),
    (name: string) => name.includes(wanted),
  ];
  return tests.map((test) => all.findIndex(test)).find((index) => index >= 0) ?? -1;
}

/** Gives the index that an arrow key leads to, or undefined for any other key. It stops at the edges. */
export function indexAfter(key: string, from: number, count: number, columns: number): number | undefined {
  const offset = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -columns, ArrowDown: columns }[key];
  if (offset === undefined) return undefined;
  return from + offset >= 0 && from + offset < count ? from + offset : Math.max(0, from);
}
