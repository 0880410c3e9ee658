import { writeXlsx, type Cell } from 'hucre/xlsx';
import { letterAt, MOST_QUESTIONS } from '../../engine/questions/packs/pack';
import { imagesOf, PICTURE_ROW_POINTS, withPicturesPlaced, type PictureToWrite } from './write-pictures';

export interface SheetToWrite {
  name: string;
  rows: string[][];
  /** The header's row number, counting from 1. */
  headerRow: number;
  widths: number[];
  pictures: PictureToWrite[];
  /** A column whose cells offer a list to pick from. */
  menu?: { column: number; values: string[] };
}

const TEXT_FORMAT = '@';

/**
 * Writes a workbook with one sheet. Whole columns are formatted as text, so that a 3/4 that is typed in later does not
 * become a date.
 */
export async function writeWorkbook({
  name,
  rows,
  headerRow,
  widths,
  pictures,
  menu,
}: SheetToWrite): Promise<Uint8Array> {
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
    ...(menu && {
      dataValidations: [
        {
          type: 'list' as const,
          values: menu.values,
          allowBlank: true,
          range: `${letterAt(menu.column)}${headerRow + 1}:${letterAt(menu.column)}${headerRow + MOST_QUESTIONS}`,
        },
      ],
    }),
  };
  if (pictures.length === 0) return writeXlsx({ sheets: [sheet] });
  const rowDefs = new Map(pictures.map(({ row }) => [row, { height: PICTURE_ROW_POINTS }]));
  return withPicturesPlaced(
    await writeXlsx({ sheets: [{ ...sheet, rowDefs, images: imagesOf(pictures) }] }),
    pictures,
  );
}
