// Finds the table of questions in a sheet: its header, if it has one, and the rows below. It also repairs the rows of a
// text file that were split at a separator inside their last cell.

import type { Guidance } from '../reading';
import { columnsWith } from './columns';
import { dataAbove, findHeader, headerAt, repeatsHeader, type Header } from './header';
import { parseHeading } from './headings';
import { cellAt, isFilled, shareOf, widthOf, type Row, type Sheet } from './sheet';

/** A sheet's rows of questions, without whatever stands above them. */
export interface QuestionTable {
  header?: Header;
  rows: Row[];
  /** Rows above the header that are too wide to be titles. They are reported as left out. */
  skippedRows: Row[];
  width: number;
  /** In a text file, a row with more cells than this has an unquoted separator inside a cell. */
  widthAllowed: number;
  /** Whether some lines in a list of pairs had more than one separator, and so were split only at the first. */
  wasRejoined: boolean;
}

const isTitle = ({ cells }: Row): boolean =>
  cells.filter(isFilled).length < 2 && !cells.some((cell) => /[?？]\s*$/.test(cell));

function headerOf({ rows, isOfRecords }: Sheet, headerRow: number | undefined): Header | undefined {
  if (isOfRecords) return rows[0] && headerAt(rows[0]);
  if (headerRow === undefined) return findHeader(rows);
  const row = rows.find(({ number }) => number === headerRow);
  return row && headerAt(row);
}

function rowsBelow(header: Header | undefined, { rows }: Sheet): Row[] {
  if (header) return rows.filter((row) => row.number > header.row.number && !repeatsHeader(row, header));
  const first = rows.findIndex((row) => !isTitle(row));
  return rows.slice(Math.max(0, first));
}

/**
 * Joins a row's extra cells back into its last one. A definition or an explanation at the end of a line may hold the
 * separator without quotes.
 */
const rejoined = (row: Row, width: number, separator: string): Row => ({
  ...row,
  cells: [...row.cells.slice(0, width - 1), row.cells.slice(width - 1, widthOf(row)).join(separator)],
});

/** Sorts the choice columns by their headings. A key of B means the column headed B, wherever that column is. */
function inOrderOfLabels(header: Header, rows: Row[]): { header: Header; rows: Row[] } {
  const choices = columnsWith(header.meanings, 'choice');
  const rankOf = (column: number): number => parseHeading(cellAt(header.row, column)).rank ?? 0;
  const sorted = choices.toSorted((a, b) => rankOf(a) - rankOf(b));
  if (sorted.every((column, place) => column === choices[place])) return { header, rows };
  const reordered = (row: Row): Row => {
    const length = Math.max(row.cells.length, header.meanings.length);
    const sources = Array.from({ length }, (_, column) => sorted[choices.indexOf(column)] ?? column);
    const styles = row.styles && sources.map((column) => row.styles?.[column] ?? []);
    return { ...row, cells: sources.map((column) => cellAt(row, column)), styles };
  };
  return { header: { ...header, row: reordered(header.row) }, rows: rows.map(reordered) };
}

export function findTable(sheet: Sheet, guidance: Guidance): QuestionTable {
  const { separator } = sheet;
  const found = headerOf(sheet, guidance.headerRow);
  const below = rowsBelow(found, sheet);
  const { header, rows } = found ? inOrderOfLabels(found, below) : { header: found, rows: below };
  const skippedRows = found && guidance.headerRow === undefined ? dataAbove(found, sheet.rows) : [];
  const width = rows.reduce(
    (widest, row) => Math.max(widest, widthOf(row)),
    header ? widthOf(header.row) : 0,
  );
  const table = { header, rows, skippedRows, width, widthAllowed: Infinity, wasRejoined: false };
  if (separator === undefined || guidance.columns) return table;

  const named = header?.row.cells.length ?? 2;
  const isOverflowRare = shareOf(rows, (row) => widthOf(row) > named) <= 0.5;
  const isPairs = named === 2 && isOverflowRare;
  const endsInProse = header?.meanings.at(-1) === 'explanation' && !header.meanings.includes('wrong');
  if (width > named && (isPairs || endsInProse)) {
    return {
      ...table,
      rows: rows.map((row) => rejoined(row, named, separator)),
      width: named,
      wasRejoined: isPairs,
    };
  }
  return header && isOverflowRare ? { ...table, width: Math.min(width, named), widthAllowed: named } : table;
}
