import type { Cell as CsvCell } from '../../csv/write-csv';
import type { Words } from '../../messages/words';
import { fullCellOf, type Cell, type TableFile } from './tables';

/** CSV has no formats, so a share is written as a whole number out of 100. */
function csvCellOf(cell: Cell, words: Words): CsvCell {
  const { value, isShare } = fullCellOf(cell);
  if (typeof value === 'number') return isShare ? Math.round(value * 100) : value;
  return words.say(value ?? '');
}

/** The tables follow one another, each after an empty row and its name. */
export function tablesAsCsvRows({ title, subtitle, tables }: TableFile, words: Words): CsvCell[][] {
  const rows: Cell[][] = tables.flatMap(({ name, columns, rows, notes = [] }) => [
    [],
    [name],
    columns.map(({ heading }) => heading),
    ...rows,
    ...notes.map((note) => [note]),
  ]);
  return [[title], [subtitle], ...rows].map((row) => row.map((cell) => csvCellOf(cell, words)));
}
