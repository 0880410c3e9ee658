import type { CellStyle, WriteSheet } from 'hucre';
import { writeXlsx, type Cell as XlsxCell } from 'hucre/xlsx';
import type { Words } from '../../messages/words';
import { fullCellOf, TONE_COLOURS, type Cell, type Column, type Table, type TableFile } from './tables';

/** Excel refuses a workbook in which a sheet's name is longer than this. */
const LONGEST_SHEET_NAME = 31;
/** The title and the subtitle are above the headings. */
const HEADING_ROW = 2;
const TEXT_FORMAT = '@';
const BOLD: CellStyle = { font: { bold: true } };

type Written = Partial<XlsxCell> & { value: string | number | null };

function written(cell: Cell, words: Words, style: CellStyle = {}): Written {
  const { value, isShare, tone } = fullCellOf(cell);
  const fill: CellStyle['fill'] = tone && {
    type: 'pattern',
    pattern: 'solid',
    fgColor: { rgb: TONE_COLOURS[tone] },
  };
  if (typeof value === 'number' || value === null)
    return { value, style: { ...style, fill, numFmt: isShare ? '0%' : undefined } };
  const text = words.say(value);
  // The text format keeps a name such as 7-1 from becoming a date when its cell is edited.
  const asText = { value: text || null, style: { ...style, fill, numFmt: TEXT_FORMAT } };
  // The library would write the plain string #N/A as an error value, so such text is written as rich text.
  return /^#[A-Z]/.test(text) ? { ...asText, richText: [{ text }] } : asText;
}

const styleOf = (column: Column | undefined): CellStyle => ({
  alignment: { wrapText: true, vertical: 'top', horizontal: column?.isCentred ? 'center' : 'left' },
});

function sheetOf(table: Table, { title, subtitle }: TableFile, words: Words): Omit<WriteSheet, 'name'> {
  const { columns, rows, notes = [], namingColumns } = table;
  const grid = [
    [written(title, words, BOLD)],
    [written(subtitle, words)],
    columns.map((column) => written(column.heading, words, { ...styleOf(column), ...BOLD })),
    ...rows.map((row) => row.map((cell, index) => written(cell, words, styleOf(columns[index])))),
    [],
    ...notes.map((note) => [written(note, words)]),
  ];
  return {
    rows: grid.map((row) => row.map(({ value }) => value)),
    cells: new Map(grid.flatMap((cells, row) => cells.map((cell, column) => [`${row},${column}`, cell]))),
    columns: columns.map(({ width }) => ({ width: width + 2 })),
    freezePane: { rows: HEADING_ROW + 1, columns: namingColumns },
  };
}

/** Gives each table a name that Excel allows, and that no other sheet has. */
function sheetNamesOf(tables: readonly Table[], words: Words): string[] {
  const names = tables.map(({ name }) =>
    words
      .say(name)
      .replace(/[\s[\]:*?¿？/\\']+/g, ' ')
      .trim()
      .slice(0, LONGEST_SHEET_NAME),
  );
  return names.map((name, index) => {
    const isOwn =
      name !== '' && names.findIndex((each) => each.toLowerCase() === name.toLowerCase()) === index;
    return isOwn ? name : `${name.slice(0, LONGEST_SHEET_NAME - 6)} (${index + 1})`.trim();
  });
}

/** Writes a workbook with a sheet for each table. */
export function tablesAsXlsx(file: TableFile, words: Words): Promise<Uint8Array> {
  const names = sheetNamesOf(file.tables, words);
  return writeXlsx({
    sheets: file.tables.map((table, index) => ({ name: names[index] ?? '', ...sheetOf(table, file, words) })),
  });
}
