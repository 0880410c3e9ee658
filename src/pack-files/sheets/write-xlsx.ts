import { writeXlsx, type Cell } from 'hucre/xlsx';

const TEXT_FORMAT = '@';

/**
 * Writes a workbook with one sheet. Whole columns are formatted as text, so that a 3/4 that is typed in later does not
 * become a date.
 */
export function writeWorkbook(
  name: string,
  rows: string[][],
  headerRow: number,
  widths: number[],
): Promise<Uint8Array> {
  const style = { numFmt: TEXT_FORMAT, alignment: { wrapText: true, vertical: 'top' } } as const;
  const special = new Map<string, Partial<Cell>>();
  for (const [row, cells] of rows.entries()) {
    for (const [column, text] of cells.entries()) {
      if (row === headerRow - 1)
        special.set(`${row},${column}`, { style: { ...style, font: { bold: true } } });
      // The library would write the plain string #N/A as an error value, so such text is written as rich text.
      if (/^#[A-Z]/.test(text)) special.set(`${row},${column}`, { style, richText: [{ text }] });
    }
  }
  const sheet = {
    name,
    rows: rows.map((cells) => cells.map((cell) => cell || null)),
    columns: widths.map((width) => ({ width, style })),
    cells: special,
    freezePane: { rows: headerRow },
  };
  return writeXlsx({ sheets: [sheet] });
}
