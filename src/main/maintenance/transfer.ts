import path from 'node:path';
import type { MergeChoices, MergeReport } from '../../contract/data';
import type { Exported } from '../../contract/replies';
import { ok, refuse, type Result } from '../../engine/result';
import { message, type Message } from '../../messages/message';
import type { MaintenanceParts } from './parts';

/**
 * Exports everything, including changes that are not saved yet. An export can therefore rescue work from a full disk.
 */
export function exportTo(
  target: string,
  { storage, players, tasks }: MaintenanceParts,
): Promise<Result<Exported, Message>> {
  return tasks.withProgressDialog('export', async () => {
    const { database } = storage;
    const settings = await storage.act(() => ({ ...players.settings, playerId: players.current.id }));
    const { lacksHistory } = database;
    const location = database.memory?.location ?? database.file.path;
    const result = await tasks.runExclusively('exportData', {
      database: location,
      folder: storage.folder,
      target,
      settings,
    });
    if (!result.ok) return result;
    const [{ games, damaged, damagedCount }, file] = [result.value, path.basename(target)];
    const id = lacksHistory
      ? 'export.lacksHistory'
      : damagedCount > 0
        ? 'export.lacksDamaged'
        : 'export.saved';
    return ok({
      isWhole: id === 'export.saved',
      outcome: message(id, { file, games }),
      leftOut: { lines: damaged, count: damagedCount },
    });
  });
}

/** Merges an export or a backup. With `preview`, it only reports what the merge would do. */
export function importFrom(
  source: string,
  choices: MergeChoices | 'preview',
  { storage, language, players, tasks }: MaintenanceParts,
): Promise<Result<MergeReport, Message>> {
  const isPreview = choices === 'preview';
  return tasks.withProgressDialog(isPreview ? 'preview' : 'import', async () => {
    const { database, settings } = storage;
    const hadNoGames = await storage.act(() => {
      const isNew = players.list.every(({ games }) => games === 0);
      // Record who is playing first, so that an imported player cannot become the current one.
      if (!isNew) players.switchTo(players.current.id);
      return isNew;
    });
    if (!database.isOnFile) return refuse(message('import.notSaving'));
    const result = await tasks.runExclusively('mergeFile', {
      ...{
        source,
        database: database.file.path,
        now: tasks.clock.now(),
        defaultName: language.words.t('players.defaultName'),
      },
      ...(isPreview ? { isPreview } : { choices }),
    });
    if (!result.ok) return refuse(message('import.failed', { cause: result.reason }));

    const { settings: theirs, report } = result.value;
    // On a computer with no games, switch to the file's player. Otherwise it would look as if nothing had been
    // imported.
    if (hadNoGames && !isPreview) {
      await storage.act(() => {
        settings.change({ ...theirs, ...settings.value });
        players.switchTo(theirs.playerId ?? players.current.id);
      });
    }
    return ok(report);
  });
}
