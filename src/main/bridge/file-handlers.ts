import path from 'node:path';
import type { BrowserWindow } from 'electron';
import { ok } from '../../engine/result';
import type { Handlers } from '../../contract/calls';
import { today, type Clock } from '../clock';
import { exportTo, importFrom, type TransferParts } from '../upkeep/transfer';
import { askWhatToOpen, askWhereToSave, type FileKind } from '../window/file-dialogs';

/** The calls that move the stored data to or from a file. */
export function createFileHandlers(
  window: BrowserWindow,
  parts: TransferParts,
  clock: Clock,
): Pick<Handlers, 'exportData' | 'importData'> {
  const { storage } = parts;
  const exports = (): FileKind => ({
    filter: { name: storage.words.t('transfer.fileKind'), extensions: ['json'] },
    folder: storage.window.value.exportFolder,
  });
  return {
    exportData: async () => {
      const file = await askWhereToSave(window, `primetime-${today(clock).date}.json`, exports());
      if (!file) return ok(null);
      const exported = await exportTo(file, parts);
      if (exported.ok) storage.window.change({ exportFolder: path.dirname(file) });
      return exported;
    },
    importData: async () => {
      const file = await askWhatToOpen(window, exports());
      return file ? importFrom(file, parts) : ok(null);
    },
  };
}
