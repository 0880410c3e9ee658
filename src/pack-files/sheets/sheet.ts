// The model that every spreadsheet, CSV file, JSON bank and Anki export is converted to: rows of text cells.

import type { DecimalSign } from '../../engine/questions/kinds/numeral';
import { letterAt, MOST_QUESTIONS } from '../../engine/questions/packs/pack';
import { message, type Message } from '../../messages/message';
import type { FoundPicture } from '../pictures/found-picture';
import type { Note } from '../reading';

export interface CellPicture {
  column: number;
  /** It is left out if the picture is a link, or its file is missing. */
  picture?: FoundPicture;
}

/** A picture with its row's number, which is 0 if the picture is fixed to the page and not to a cell. */
export type PlacedPicture = CellPicture & { row: number };

export interface Row {
  /** The row's number as a spreadsheet shows it, counting from 1. */
  number: number;
  cells: string[];
  /** For each cell, the styles that cover all of its text, such as `bold`. */
  styles?: string[][];
  /** Cells that hold an error, or a formula with no saved value. */
  faults?: { column: number; reason: Message }[];
  pictures?: CellPicture[];
  /** The decimal sign of each text, such as 1.500, that the file stores as a number and so has only one reading. */
  decimalSigns?: Map<string, DecimalSign>;
  /** The things to put in order, if a record lists them apart from any choices. */
  things?: string[];
  /** How to name this row in a note, if its number would mean nothing to the person, as in a JSON file. */
  where?: Message;
}

/** A sheet holds each cell's text as a spreadsheet would show it. Empty rows are left out. */
export interface Sheet {
  name: string;
  rows: Row[];
  /** Rows that have a picture and no text. */
  pictureRows?: Row[];
  /** Set only for a sheet that was read from separated text, such as CSV. */
  separator?: string;
  /** Whether the sheet was made from records, as in JSON. Its first row then holds the names of their fields. */
  isOfRecords?: boolean;
}

/**
 * A reader may stop after this many rows. Even allowing for titles and unused rows, such a sheet has too many
 * questions.
 */
export const MOST_ROWS = 2 * MOST_QUESTIONS;

/** Columns beyond this are ignored, which limits the work for each row. A sheet of questions needs far fewer. */
export const MOST_COLUMNS = 100;

const LETTERS = 26;

export const isFilled = (cell: string): boolean => cell.trim() !== '';

export const cellAt = (row: Row, column: number): string => row.cells[column]?.trim() ?? '';

export const widthOf = (row: Row): number => row.cells.findLastIndex(isFilled) + 1;

/** The share of the items for which `holds` is true, from 0 to 1. It is 0 for an empty list. */
export const shareOf = <T>(items: T[], holds: (item: T) => boolean): number =>
  items.filter(holds).length / Math.max(1, items.length);

export const isNumber = (cell: string): boolean => /^[-−+]?\d[\d.,]*$/.test(cell);

export const placeOfRow = (row: Row): Message => row.where ?? message('packPlace.row', { row: row.number });

/** The reason for the row's first fault in a column for which `isRead` is true. */
export const faultIn = (row: Row, isRead: (column: number) => boolean): Message | undefined =>
  row.faults?.find(({ column }) => isRead(column))?.reason;

/** A cell's name in a spreadsheet, such as B4. Two letters are enough for `MOST_COLUMNS`. */
function nameOfCell(row: number, column: number): string {
  const letters = column < LETTERS ? [column] : [Math.floor(column / LETTERS) - 1, column % LETTERS];
  return letters.map(letterAt).join('') + row;
}

/** `error` is what the cell shows, such as #DIV/0!. Without it, the fault is a formula that has no saved value. */
export function faultAt(row: number, column: number, error?: string): NonNullable<Row['faults']>[number] {
  const cell = nameOfCell(row, column);
  const reason = error
    ? message('packSkip.cellError', { cell, error })
    : message('packSkip.noValue', { cell });
  return { column, reason };
}

export interface MergedCell {
  top: number;
  bottom: number;
  column: number;
}

/** Copies each merged cell's text into all the rows that it covers. The file stores it only in the top row. */
export function fillMerges(rows: Row[], merges: MergedCell[]): void {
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

/** Gives each picture to its row, and returns the rows that have only pictures. */
export function placePictures(rows: Row[], pictures: PlacedPicture[]): Row[] {
  if (pictures.length === 0) return [];
  const byNumber = new Map(rows.map((row) => [row.number, row]));
  for (const { row: number, ...picture } of pictures.toSorted(
    (a, b) => a.row - b.row || a.column - b.column,
  )) {
    const row = byNumber.get(number) ?? { number, cells: [] };
    byNumber.set(number, row);
    if ((row.pictures ??= []).length < MOST_COLUMNS) row.pictures.push(picture);
  }
  return [...byNumber.values()].filter(({ cells }) => cells.length === 0).slice(0, MOST_ROWS);
}

/** Reports the pictures that belong to no question. Those down to the header's row are logos, and are passed over. */
export const loosePictureNotes = ({ name, pictureRows = [] }: Sheet, headerRow: number): Note[] =>
  pictureRows
    .filter(({ number }) => number === 0 || number > headerRow)
    .map((row) => ({
      where: row.number === 0 ? message('packPlace.sheet', { name }) : placeOfRow(row),
      text: '',
      reason: message('packSkip.loosePicture'),
    }));

/** Matches a text in which a sign may be the decimal sign, or may group thousands. */
export const SIGN_BEFORE_THREE_DIGITS = /\d([.,])\d{3}(?!\d)/;
