import { csvOf, type Separator } from '../csv/write-csv';
import type { Pack } from '../engine/questions/packs/pack';
import type { WrittenFormat } from './reading';
import { asCsvCell, asXlsxCell } from './sheets/cell-escaping';
import { sheetOfPack } from './sheets/write-layout';
import { writeWorkbook } from './sheets/write-xlsx';

/**
 * Writes a pack as a spreadsheet in our own layout. A pack with no questions gives the empty template. `pictures` has the
 * bytes of each picture's file. A CSV cannot hold them, so there each such question is marked as needing its picture.
 */
export async function writePack(
  pack: Pack,
  format: WrittenFormat,
  separator?: Separator,
  pictures: ReadonlyMap<string, Uint8Array> = new Map(),
): Promise<Uint8Array> {
  return format === 'csv'
    ? csvOf(sheetOfPack(pack, new Map(), asCsvCell).rows, separator)
    : writeWorkbook(sheetOfPack(pack, pictures, asXlsxCell));
}
