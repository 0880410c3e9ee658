import type { Pack } from '../engine/questions/packs/pack';
import type { WrittenFormat } from './reading';
import { csvOf } from './sheets/csv';
import { asCsvCell, asXlsxCell } from './sheets/guarded-text';
import { columnWidthsOf, HEADER_ROW, rowsOfPack } from './sheets/own-layout';
import { xlsxOf } from './sheets/write-xlsx';

/** A pack with no questions gives the empty template. */
export async function writePack(pack: Pack, format: WrittenFormat): Promise<Uint8Array> {
  const rows = rowsOfPack(pack, format === 'csv' ? asCsvCell : asXlsxCell);
  return format === 'csv' ? csvOf(rows) : xlsxOf('Questions', rows, HEADER_ROW, columnWidthsOf(rows));
}
