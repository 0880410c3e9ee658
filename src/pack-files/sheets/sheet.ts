import { MOST_QUESTIONS } from '../../engine/questions/packs/pack';
import { message, type Message } from '../../messages/message';
import { letterAt } from '../letters';

export interface Row {
  /** As a spreadsheet shows it. */
  number: number;
  cells: string[];
  /** For each cell, the marks that cover all of its text, such as `bold`. */
  styles?: string[][];
  /** Cells that hold an error, or a formula with no saved value. */
  faults?: { column: number; reason: Message }[];
  hasPicture?: boolean;
  /** Only for a row that its owner does not know by that number. */
  where?: Message;
}

/** Cells as they are shown, without the empty rows. */
export interface Sheet {
  name: string;
  rows: Row[];
  /** Only for a sheet that came from text. */
  separator?: string;
  /** Whether it was made from records, as in JSON. Its first row then holds the names of their fields. */
  isOfRecords?: boolean;
}

/** A reader may stop here: even with its titles and numbered blanks, the sheet has too many questions. */
export const MOST_ROWS = 2 * MOST_QUESTIONS;

/** Several times what a sheet of questions needs. It keeps the work on each row bounded. */
export const MOST_COLUMNS = 100;

const LETTERS = 26;

export const isFilled = (cell: string): boolean => cell.trim() !== '';

export const cellAt = (row: Row, column: number): string => row.cells[column]?.trim() ?? '';

export const widthOf = (row: Row): number => row.cells.findLastIndex(isFilled) + 1;

/** From 0 to 1, and 0 for no items. */
export const shareOf = <T>(items: T[], holds: (item: T) => boolean): number =>
  items.filter(holds).length / Math.max(1, items.length);

export const isNumber = (cell: string): boolean => /^[-−+]?\d[\d.,]*$/.test(cell);

export const placeOfRow = (row: Row): Message => row.where ?? message('packPlace.row', { row: row.number });

/** The first fault in any of these columns. */
export const faultIn = (row: Row, isRead: (column: number) => boolean): Message | undefined =>
  row.faults?.find(({ column }) => isRead(column))?.reason;

/** A cell's name in a spreadsheet, such as B4. No sheet that is read reaches a third letter. */
function nameOfCell(row: number, column: number): string {
  const letters = column < LETTERS ? [column] : [Math.floor(column / LETTERS) - 1, column % LETTERS];
  return letters.map(letterAt).join('') + row;
}

/** `error` is what the cell shows, such as #DIV/0!. With none, it holds a formula that was never worked out. */
export function faultAt(row: number, column: number, error?: string): NonNullable<Row['faults']>[number] {
  const cell = nameOfCell(row, column);
  const reason = error
    ? message('packSkip.cellError', { cell, error })
    : message('packSkip.noValue', { cell });
  return { column, reason };
}

export interface Merge {
  top: number;
  bottom: number;
  column: number;
}

/** A merged cell is stored once, in its top row, but belongs to each row that it covers. */
export function fillMerges(rows: Row[], merges: Merge[]): void {
  const indexes = new Map(rows.map(({ number }, index) => [number, index]));
  for (const { top, bottom, column } of merges) {
    const first = indexes.get(top) ?? rows.length;
    const text = rows[first]?.cells[column];
    for (let index = first + 1; text && index < rows.length; index++) {
      const row = rows[index];
      if (!row || row.number > bottom || cellAt(row, column) !== '') break;
      const length = Math.max(row.cells.length, column + 1);
      row.cells = Array.from({ length }, (_, at) => (at === column ? text : (row.cells[at] ?? '')));
    }
  }
}
