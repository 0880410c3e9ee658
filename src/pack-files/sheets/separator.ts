// Finds the separator of a text that may be a table. Each candidate is used to split a sample of the text, and the one
// that gives a header or the most even rows wins. Papa Parse can guess a separator too, but it looks at only the first
// ten lines, where a title or uneven rows mislead it.

import { rowsOfText } from './csv';
import { findHeader } from './header';
import { isFilled, shareOf, widthOf, type Row } from './sheet';

/** How well one separator splits the text into a table. */
export interface SeparatorFit {
  separator: string;
  /** How many of the header's cells are understood. It is 0 if there is no header. */
  headings: number;
  /** A score from 0 to 1. It is 1 if the separator splits every line, and always into the same number of cells. */
  evenness: number;
  width: number;
}

export const USUAL_SEPARATORS = ['\t', ';', ',', '|'];
export const EVEN_ENOUGH = 0.75;
const SIGNS_TRIED = 4;

/**
 * A run of signs that could be an unusual separator, such as ` - ` or `::`. The punctuation of sentences is excluded.
 */
const RUN_OF_SIGNS = / ?[^\p{L}\p{M}\p{N}\s.?!¿¡'’"“”()。？]{1,12} ?/gu;

/**
 * These signs are not tried as unusual separators. Some have been tried already, and the rest belong to sums or prices.
 */
const IGNORED_SIGNS = /^ ?[,;|+×÷*/^%$£€] ?$/;

function commonest<T>(items: T[]): T[] {
  const counts = new Map<T, number>();
  for (const item of items) counts.set(item, (counts.get(item) ?? 0) + 1);
  return [...counts].sort(([, a], [, b]) => b - a).map(([item]) => item);
}

function fitOfSeparator(separator: string, sample: string): SeparatorFit {
  const all = rowsOfText(sample, separator);
  const isSplit = ({ cells }: { cells: string[] }): boolean => cells.filter(isFilled).length > 1;
  const header = findHeader(all);
  const titles = Math.max(0, all.findIndex(isSplit));
  const rows = header
    ? all.filter(({ number }) => number >= header.row.number)
    : all.slice(titles < all.length / 2 ? titles : 0);
  const splitRows = rows.filter(isSplit);
  const [width = 0] = commonest(splitRows.map(widthOf));
  // A spreadsheet writes the empty cells at the end of a row too.
  const [length] = commonest(splitRows.map(({ cells }) => cells.length));
  const isEven = (row: Row): boolean =>
    isSplit(row) && (widthOf(row) === width || row.cells.length === length);
  const evenness = (shareOf(rows, isSplit) + shareOf(rows, isEven)) / 2;
  return { separator, headings: header?.understood ?? 0, evenness, width };
}

/**
 * A tab scores double, because sentences hold commas but hardly ever tabs. More than two columns also score higher,
 * because that rarely happens by chance.
 */
const weightOf = ({ separator, evenness, width }: SeparatorFit): number =>
  evenness * (separator === '\t' ? 2 : 1) * (width > 2 ? 1.4 : 1);

/** Two columns must be more even to be convincing, because many lines of ordinary prose split in two at a comma. */
const isConvincing = ({ separator, headings, evenness, width }: SeparatorFit): boolean =>
  headings > 0 || (width > 2 || separator === '\t' ? evenness > 0.5 : evenness >= EVEN_ENOUGH);

/**
 * An equals sign wins a tie. In `9 - 2 = 7` it is the equals sign, not the minus, that separates the question from its
 * answer.
 */
const equalsSignRank = ({ separator }: SeparatorFit): number => Number(separator.includes('='));

const bestOf = (fits: SeparatorFit[]): SeparatorFit | undefined =>
  fits
    .filter(isConvincing)
    .sort((a, b) => b.headings - a.headings || weightOf(b) - weightOf(a) || b.width - a.width)[0];

export function findSeparator(sample: string): SeparatorFit | undefined {
  // The parser sees a quote only directly after the separator. So in `a, "b"` the space has to be part of the
  // separator.
  const spaced = [',', ';'].filter((sign) => sample.includes(`${sign} "`) && !sample.includes(`${sign}"`));
  const candidates = [...spaced.map((sign) => `${sign} `), ...USUAL_SEPARATORS];
  const usual = bestOf(candidates.map((separator) => fitOfSeparator(separator, sample)));
  if (usual && (usual.headings > 0 || usual.evenness === 1)) return usual;

  const signs = commonest(sample.match(RUN_OF_SIGNS) ?? []).filter((sign) => !IGNORED_SIGNS.test(sign));
  const [chosen] = signs
    .slice(0, SIGNS_TRIED)
    .map((separator) => fitOfSeparator(separator, sample))
    .sort((a, b) => b.evenness - a.evenness || a.width - b.width || equalsSignRank(b) - equalsSignRank(a));
  const beatsUsual = chosen && chosen.evenness >= EVEN_ENOUGH && chosen.evenness > (usual?.evenness ?? 0);
  return beatsUsual ? chosen : usual;
}
