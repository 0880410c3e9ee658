// Tests that guess what a column holds from its cells alone, without its heading.

import { difficultyNamed } from '../difficulty';
import { parseLabel } from '../letters';
import { withoutMarks } from '../marks';
import type { ColumnRole } from '../reading';
import { splitterFor } from './choice-list';
import { filledCellsIn } from './columns';
import { cellAt, isNumber, shareOf, type Row } from './sheet';

const ROWS_TO_SHOW_PATTERN = 4;
const MAJORITY = 0.6;
const PICTURE = /\.(jpe?g|png|gif|webp|svg)(\?\S*)?$/i;

/** The role of a column that is empty, or holds only difficulties or the names of pictures. */
export function obviousRoleOf(cells: string[]): ColumnRole | undefined {
  if (cells.length === 0) return 'unused';
  if (cells.every((cell) => PICTURE.test(cell))) return 'picture';
  return cells.length >= ROWS_TO_SHOW_PATTERN && cells.every(difficultyNamed) ? 'difficulty' : undefined;
}

/** Whether each cell holds all of a question's choices. */
export function holdsLists(rows: Row[], column: number): boolean {
  const cells = filledCellsIn(rows, column);
  const split = splitterFor(cells);
  return shareOf(cells, (cell) => split(cell).length > 1) > 0.5;
}

/**
 * Finds the columns that hold labelled choices, such as `a) Robin`. A column whose label repeats another in the same
 * row is the key, and is left out.
 */
export function labelledColumnsAmong(rows: Row[], open: number[]): number[] {
  const labelAt = (row: Row, column: number): number | undefined => {
    const label = parseLabel(cellAt(row, column).replace(/^\* ?/, ''));
    return label?.text ? label.index : undefined;
  };
  const shareIn = (column: number, holds: (row: Row) => boolean): number =>
    shareOf(
      rows.filter((row) => cellAt(row, column) !== ''),
      holds,
    );
  const columns = open.filter(
    (column) => shareIn(column, (row) => labelAt(row, column) !== undefined) > MAJORITY,
  );
  const isRepeat = (row: Row, column: number): boolean =>
    columns.some((other) => other !== column && labelAt(row, other) === labelAt(row, column));
  // The choices are side by side, so the key can only be the first or the last of these columns.
  const key = [columns.at(-1), columns[0]]
    .map((column = -1) => ({ column, repeats: shareIn(column, (row) => isRepeat(row, column)) }))
    .sort((a, b) => b.repeats - a.repeats)
    .find(({ repeats }) => repeats > MAJORITY);
  const choices = columns.filter((column) => column !== key?.column);
  const hasFirstTwo = (row: Row): boolean =>
    [0, 1].every((index) => choices.some((column) => labelAt(row, column) === index));
  return shareOf(rows, hasFirstTwo) > MAJORITY ? choices : [];
}

/**
 * Picks the question column from the `open` columns, which have no role yet. `width` is the number of open columns and
 * choice columns together. A column with many question marks wins. Failing that, the first of two columns is taken.
 * Among more, sentences are preferred, and ids and categories are avoided.
 */
export function questionColumnAmong(rows: Row[], open: number[], width: number): number | undefined {
  const share = (column: number, holds: RegExp): number =>
    shareOf(rows, (row) => holds.test(cellAt(row, column)));
  const isCategory = (column: number): boolean =>
    new Set(filledCellsIn(rows, column)).size <= rows.length / 2;
  const asking = open.find((column) => share(column, /[?？¿؟]|___|[=:：]$/) > 1 - MAJORITY);
  if (asking !== undefined || width <= 2) return asking ?? open[0];
  const likely = open.filter(
    (column) => share(column, /^\w{0,3}\d+\.?$|^\p{L}?$/u) <= MAJORITY && !isCategory(column),
  );
  const sentences = likely.filter(
    (column) => share(column, /\S \S+ \S+ \S|\p{Lo}{8}|\d ?[-+×÷*] ?\d/u) > MAJORITY,
  );
  // The fullest column of sentences comes first, because a column of notes usually has empty cells.
  sentences.sort((a, b) => share(b, /./) - share(a, /./));
  // Where a word is followed by several definitions, the word is the question.
  return (width > 3 && sentences.length <= 2 ? sentences[0] : undefined) ?? likely[0] ?? open[0];
}

/** Statistics of a column. `length` is the mean length of its filled cells, and the others are shares from 0 to 1. */
interface Shape {
  numbers: number;
  variety: number;
  length: number;
  filled: number;
}

function shapeOf(rows: Row[], column: number): Shape {
  const cells = filledCellsIn(rows, column).map(withoutMarks);
  return {
    numbers: shareOf(cells, isNumber),
    // A single cell cannot show whether a column repeats its values.
    variety: cells.length > 1 ? new Set(cells).size / cells.length : 1,
    length: cells.join('').length / Math.max(1, cells.length),
    filled: cells.length / rows.length,
  };
}

/**
 * Whether a column differs from a typical choice column. Topics repeat, notes are long or often missing, and points are
 * numbers among words. A later choice may often be empty, since some questions have fewer choices.
 */
const differsFrom = (own: Shape, usual: Shape, isLast: boolean): boolean =>
  Math.abs(own.numbers - usual.numbers) > MAJORITY ||
  own.variety <= usual.variety * MAJORITY ||
  own.length > 2 * usual.length + 12 ||
  (!isLast && own.filled < usual.filled * MAJORITY);

/**
 * Picks the columns that hold the same sort of content, as a question's choices do. One column is taken as the model,
 * and those like it are kept. The `known` columns are always kept, and the model is one of them if there are any.
 */
export function similarColumnsAmong(rows: Row[], columns: number[], known: number[] = []): number[] {
  const shapes = new Map(columns.map((column) => [column, shapeOf(rows, column)]));
  const isLike = (column: number, other: number): boolean => {
    const [own, usual] = [shapes.get(column), shapes.get(other)];
    return (
      !!own && !!usual && !differsFrom(own, usual, column > other) && !differsFrom(usual, own, other > column)
    );
  };
  // The best model is the column that most others are like. In a tie, the one with more varied cells wins.
  const scoreAsModel = (column: number): number =>
    2 * columns.filter((other) => isLike(other, column)).length + (shapes.get(column)?.variety ?? 0);
  const [model = -1] = (known.length > 0 ? known : columns)
    .map((column) => [column, scoreAsModel(column)] as const)
    .sort(([, a], [, b]) => b - a)
    .map(([column]) => column);
  return columns.filter((column) => known.includes(column) || isLike(column, model));
}
