import type { BrowserWindow } from 'electron';
import type { Saved } from '../../contract/replies';
import type { ReportFile } from '../../contract/reports';
import type { Result } from '../../engine/result';
import type { Message } from '../../messages/message';
import type { Words } from '../../messages/words';
import { saveCsv } from '../window/csv-files';
import { saveAs } from '../window/file-dialogs';
import { printPage } from '../worksheet/print-page';
import type { TableFile } from './tables';
import { tablesAsCsvRows } from './tables-as-csv';
import { tablesAsHtml } from './tables-as-html';
import { tablesAsXlsx } from './tables-as-xlsx';

/** Asks where to save, and writes the tables there. Import this file on demand, because its fonts and writers are large. */
export function saveTables(
  window: BrowserWindow,
  file: TableFile,
  { format, paper }: ReportFile,
  words: Words,
): Promise<Result<Saved, Message>> {
  if (format === 'csv') return saveCsv(window, file.fileName, tablesAsCsvRows(file, words), words);
  const filter = { name: words.t(`saving.${format}`), extensions: [format] };
  return saveAs(window, `${file.fileName}.${format}`, { filter }, () =>
    format === 'xlsx'
      ? tablesAsXlsx(file, words)
      : printPage(tablesAsHtml(file, words), file.pictures ?? [], paper),
  );
}
