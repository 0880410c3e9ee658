// Finds a sheet's header row. A row is a header if its words name a question and an answer (see headings.ts). In a
// language that we have no words for, it is recognised by being unlike the rows below it.

import { parseLabel, lettersOfKey } from '../letters';
import { hasNonArabicQuestionMark, hasQuestionMark } from '../question-marks';
import { parseHeading, type Heading, type Meaning } from './headings';
import { cellAt, isFilled, isNumber, shareOf, type Row } from './sheet';

export interface Header {
  row: Row;
  meanings: Meaning[];
  /** How many of the headings have a known meaning. */
  understood: number;
}

const ROWS_SEARCHED = 40;
const ABOUT_ANSWERS: Meaning[] = ['choice', 'choices', 'answer', 'right', 'wrong'];
const MOST_WORDS_UNKNOWN = 4;
const NEARLY_ALL = 0.8;
const MOST_WIDE_TITLES = 2;

const countFilled = ({ cells }: Row): number => cells.filter(isFilled).length;

/**
 * If no heading names the choices, the longest series of headings, such as "A, B, C" or "Wert1, Wert2", is taken for
 * them.
 */
function withSeriesAsChoices(headings: Heading[]): Meaning[] {
  const hasChoices = headings.some(({ meaning }) => meaning === 'choice' || meaning === 'wrong');
  const stems = headings.map(({ meaning, series }) => (meaning === 'unknown' ? series : undefined));
  const lengthOf = (stem: string | undefined): number => stems.filter((each) => each === stem).length;
  const [stem] = stems
    .filter((each) => each !== undefined && lengthOf(each) > 1)
    .sort((a, b) => lengthOf(b) - lengthOf(a));
  return headings.map(({ meaning }, column) =>
    !hasChoices && stem !== undefined && stems[column] === stem ? 'choice' : meaning,
  );
}

export function headerAt(row: Row): Header {
  const meanings = withSeriesAsChoices(row.cells.map(parseHeading));
  return { row, meanings, understood: meanings.filter((meaning) => meaning !== 'unknown').length };
}

const namesQuestionAndAnswer = ({ meanings }: Header): boolean =>
  meanings.includes('question') && meanings.some((meaning) => ABOUT_ANSWERS.includes(meaning));

/** Whether a cell could be a column's name: it has a few words, and is not a question or a sum. */
const isName = (cell: string): boolean =>
  /\p{L}/u.test(cell) && !/[?？؟=]/.test(cell) && cell.split(' ').length <= MOST_WORDS_UNKNOWN;

/**
 * Features that the cells of a column may share. A cell that lacks a feature of all the cells below it is likely to be
 * a heading.
 */
const SHAPES: ((cell: string, row: Row) => boolean)[] = [
  hasQuestionMark,
  (cell) => /^[^\p{L}]*\d[^\p{L}]*$/u.test(cell),
  (cell) => lettersOfKey(cell).length > 0,
  (cell) => parseLabel(cell) !== undefined,
  (cell) => cell.split(' ').length > MOST_WORDS_UNKNOWN,
  (cell, { cells }) => cells.filter((other) => other.trim() === cell).length > 1,
];

/**
 * Recognises a header by its shape alone. Every cell must look like a name. The row must then have a series of headings
 * for the choices, or be unlike the rows below it.
 */
function looksLikeHeader({ row, meanings }: Header, rows: Row[]): boolean {
  const cells = row.cells.map((cell) => cell.trim());
  const others = cells.filter((cell, column) => cell !== '' && meanings[column] === 'unknown');
  const answers = cells.filter((_, column) => ABOUT_ANSWERS.includes(meanings[column] ?? 'unknown'));
  if (!others.every((cell) => /^[#№]$/.test(cell) || (isName(cell) && lettersOfKey(cell).length === 0)))
    return false;

  const below = rows.filter(({ number }) => number > row.number);
  const headingMatches = cells.flatMap((heading, column) => {
    const filled = below.filter((each) => cellAt(each, column) !== '');
    const shared = SHAPES.filter(
      (has) => shareOf(filled, (each) => has(cellAt(each, column), each)) >= NEARLY_ALL,
    );
    return heading === '' ? [] : shared.map((has) => has(heading, row));
  });
  const [mismatches, matches] = [false, true].map(
    (wanted) => headingMatches.filter((met) => met === wanted).length,
  );
  const isSeries = answers.length > 1 && new Set(answers).size === answers.length && !answers.some(isNumber);
  if (isSeries && (answers.length > 2 || mismatches)) return true;
  return below.length > 1 && (mismatches ?? 0) > (matches ?? 0) && !answers.some(isNumber);
}

/** Rows above a header that are too wide to be its titles. */
export const dataAbove = ({ row }: Header, rows: Row[]): Row[] =>
  rows.filter((above) => above.number < row.number && countFilled(above) >= countFilled(row));

/**
 * Whether a row that looks like a header is really data. "front, back" may be one pair in a vocabulary list, and "True,
 * False" may be the choices of every question.
 */
function isAmongData(header: Header, rows: Row[]): boolean {
  const question = header.meanings.indexOf('question');
  const answer = header.meanings.findIndex((meaning) => ABOUT_ANSWERS.includes(meaning));
  const isSame = (row: Row, column: number): boolean => cellAt(row, column) === cellAt(header.row, column);
  const alike = rows.filter((row) => isSame(row, answer) && !isSame(row, question));
  return (answer >= 0 && alike.length > 1) || dataAbove(header, rows).length > MOST_WIDE_TITLES;
}

/** Searches the first rows for the header, which may be under a title or a page of instructions. */
export function findHeader(rows: Row[]): Header | undefined {
  const top = rows.slice(0, ROWS_SEARCHED);
  const candidates = top.filter((row) => countFilled(row) > 1).map(headerAt);
  const firstWide = candidates.find(({ row }) => countFilled(row) > 2);
  const first = firstWide ?? candidates[0];
  const headers = candidates
    .filter((header) => namesQuestionAndAnswer(header) || (header === first && looksLikeHeader(header, top)))
    .filter((header) => !isAmongData(header, top));
  // A line of a title block, such as "Questions: | Answers:", may pass too, but is narrower than the real one.
  return first && headers.includes(first) ? first : headers[0];
}

/**
 * Whether a row repeats the header, or is a row directly under it that describes each column, as in Quizizz's template.
 */
export function repeatsHeader(row: Row, header: Header): boolean {
  if (header.row.cells.every((heading, column) => cellAt(row, column) === heading.trim())) return true;
  if (row.number !== header.row.number + 1) return false;
  const { meanings } = headerAt(row);
  const asked = cellAt(row, header.meanings.indexOf('question'));
  return (
    !hasNonArabicQuestionMark(asked) &&
    !row.cells.some((cell) => /^\w$/.test(cell.trim())) &&
    header.meanings.includes('choice') &&
    header.meanings.every(
      (meaning, column) => !['question', 'choice'].includes(meaning) || meaning === meanings[column],
    )
  );
}
