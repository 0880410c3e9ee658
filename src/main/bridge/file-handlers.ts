import path from 'node:path';
import type { BrowserWindow } from 'electron';
import { andThen, ok, type Result } from '../../engine/result';
import { parseSeed } from '../../engine/seed';
import type { Handlers } from '../../contract/calls';
import type { Saved } from '../../contract/replies';
import { today, type Clock } from '../clock';
import { randomSeed } from '../games/new-game';
import type { Storage } from '../storage/storage';
import { exportText, mergeExport, readExport } from '../storage/transfer';
import { askWhatToOpen, saveAs, type FileKind } from '../window/file-dialogs';
import { rememberPlace } from '../window/main-window';

/** The renderer learns a file's name, and never its path. */
const named = (file: string | null): Result<Saved, never> =>
  ok(file === null ? null : { fileName: path.basename(file) });

/** The calls that ask the player for a file. */
export function createFileHandlers(
  window: BrowserWindow,
  storage: Storage,
  clock: Clock,
): Pick<Handlers, 'saveWorksheet' | 'exportData' | 'importData'> {
  const exports = (): FileKind => ({
    filter: { name: storage.words.t('transfer.fileKind'), extensions: ['json'] },
    folder: storage.window.get('window')?.exportFolder,
  });
  return {
    saveWorksheet: async ({ level, seed: typed }) => {
      const seed = typed.trim() ? parseSeed(typed) : ok(randomSeed());
      if (!seed.ok) return seed;
      const { saveWorksheet } = await import('../worksheet/save-worksheet');
      return andThen(await saveWorksheet(window, level, seed.value, storage.words), named);
    },
    exportData: async () => {
      const file = await saveAs(window, `primetime-${today(clock).date}.json`, exports(), () =>
        exportText(storage),
      );
      if (file.ok && file.value) rememberPlace(window, storage, path.dirname(file.value));
      return andThen(file, named);
    },
    importData: async () => {
      const file = await askWhatToOpen(window, exports());
      return file ? andThen(readExport(file), (data) => ok(mergeExport(storage, data))) : ok(null);
    },
  };
}
