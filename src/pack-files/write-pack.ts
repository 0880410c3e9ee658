import { csvOf, type Separator } from '../csv/write-csv';
import type { Pack } from '../engine/questions/packs/pack';
import type { WrittenFormat } from './reading';
import { asCsvCell, asXlsxCell } from './sheets/cell-escaping';
import { columnWidthsOf, HEADER_ROW, rowsOfPack } from './sheets/own-layout';
import { writeWorkbook } from './sheets/write-xlsx';

/** Writes a pack as a spreadsheet in our own layout. A pack with no questions gives the empty template. */
export async function writePack(
  pack: Pack,
  format: WrittenFormat,
  separator?: Separator,
  pictures: ReadonlyMap<string, Uint8Array> = new Map(),
): Promise<Uint8Array> {
  void pictures;
  const rows = rowsOfPack(pack, format === 'csv' ? asCsvCell : asXlsxCell);
  return format === 'csv'
    ? csvOf(rows, separator)
    : writeWorkbook('Questions', rows, HEADER_ROW, columnWidthsOf(rows));
}
