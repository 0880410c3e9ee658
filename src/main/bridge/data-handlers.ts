import path from 'node:path';
import type { BrowserWindow } from 'electron';
import type { DataCall, Handlers } from '../../contract/calls';
import type { Lobby } from '../../contract/replies';
import { andThen, ok, refuse, type Result } from '../../engine/result';
import { today, type Clock } from '../clock';
import type { LiveGames } from '../games/live-games';
import type { BackupManager } from '../maintenance/backup-manager';
import type { MaintenanceParts } from '../maintenance/parts';
import type { RecentlyDeleted } from '../maintenance/recently-deleted';
import { exportTo, importFrom } from '../maintenance/transfer';
import { askWhatToOpen, askWhereToSave, type FileKind } from '../window/file-dialogs';

export interface DataParts extends MaintenanceParts {
  clock: Clock;
  games: LiveGames;
  backups: BackupManager;
  recentlyDeleted: RecentlyDeleted;
}

/** Handles the calls for export, import, backups and Recently deleted. */
export function createDataHandlers(
  window: BrowserWindow,
  parts: DataParts,
  lobby: () => Result<Lobby, never>,
): Pick<Handlers, DataCall> {
  const { storage, language, clock, games, backups, recentlyDeleted } = parts;
  const fileKind = (...extensions: string[]): FileKind => ({
    filter: { name: language.words.t('transfer.fileKind'), extensions },
    folder: storage.window.value.exportFolder,
  });
  /** The path of the file whose preview is on screen. It is kept here because the window never learns a path. */
  let previewed: string | undefined;
  return {
    exportData: async () => {
      const file = await askWhereToSave(window, `primetime-${today(clock).date}.zip`, fileKind('zip'));
      if (!file) return ok(null);
      const exported = await exportTo(file, parts);
      if (exported.ok) storage.window.change({ exportFolder: path.dirname(file) });
      return exported;
    },
    previewImport: async ({ backup }) => {
      const file =
        backup === undefined
          ? await askWhatToOpen(window, fileKind('zip', 'json', 'db'))
          : backups.find(backup)?.file;
      if (!file) return backup === undefined ? ok(null) : refuse({ id: 'backups.gone' });
      previewed = file;
      return importFrom(file, 'preview', parts);
    },
    importData: async (choices) => {
      if (!previewed) return refuse({ id: 'backups.gone' });
      const report = await importFrom(previewed, choices, parts);
      if (storage.notices.missingWork) await storage.act(() => backups.offerMissingWork());
      return report;
    },

    backups: () => ok(backups.list),
    giveUpBackup: ({ backup }) => {
      backups.giveUp(backup);
      return ok(backups.list);
    },

    deleteItem: (key) => {
      if (key.kind === 'player' || key.kind === 'class') games.leave();
      return recentlyDeleted.delete(key);
    },
    recentlyDeleted: ({ page }) => ok(recentlyDeleted.page(page)),
    restoreDeleted: ({ key }) => andThen(recentlyDeleted.restore(key), lobby),
    eraseDeleted: ({ key }) => recentlyDeleted.erase(key === undefined ? 'all' : { entry: key }),
  };
}
