import path from 'node:path';
import { ok, refuse, type Result } from '../../engine/result';
import type { Exported, Imported } from '../../contract/replies';
import { message, type Message } from '../../messages/message';
import type { Players } from '../storage/players';
import type { Storage } from '../storage/storage';
import type { Tasks } from './tasks';

/** More than anyone would read. */
const MOST_LISTED = 100;

export interface TransferParts {
  storage: Storage;
  players: Players;
  tasks: Tasks;
}

/** What is not yet saved goes too, so that an export can rescue it from a full disk. */
export function exportTo(
  target: string,
  { storage, players, tasks }: TransferParts,
): Promise<Result<Exported, Message>> {
  return tasks.behindDialog('export', async () => {
    const { database } = storage;
    const settings = { ...players.settings, playerId: players.current.id };
    storage.save();
    if (!database.isOnFile) await database.copyHistory();
    const { lacksHistory } = database;
    const location = database.isOnFile ? database.file : database.standIn.location;
    const result = await tasks.runAlone('exportData', { database: location, target, settings });
    if (!result.ok) return result;
    const [{ games, missing }, file] = [result.value, path.basename(target)];
    if (lacksHistory) return ok({ isWhole: false, outcome: message('export.lacksHistory', { file, games }) });
    if (missing > 0)
      return ok({ isWhole: false, outcome: message('export.lacksGames', { file, games, missing }) });
    return ok({ isWhole: true, outcome: message('export.saved', { file, games }) });
  });
}

export function importFrom(
  source: string,
  { storage, players, tasks }: TransferParts,
): Promise<Result<Imported, Message>> {
  return tasks.behindDialog('import', async () => {
    const { database, settings, words } = storage;
    const hadNoGames = players.list.every(({ games }) => games === 0);
    // Whoever is playing is stored and chosen first, so that the newcomers cannot take their place.
    if (!hadNoGames) players.switchTo(players.current.id);
    storage.save();
    if (!database.isOnFile) return refuse(message('import.notSaving'));
    const request = { source, database: database.file, defaultName: words.t('players.defaultName') };
    const result = await tasks.runAlone('importData', request);
    if (!result.ok) return refuse(message('import.failed', { cause: result.reason }));

    const { settings: theirs, leftOut, ...added } = result.value;
    // Staying with a player who has never played would make it look as though nothing had come across.
    if (hadNoGames) {
      settings.change({ ...theirs, ...settings.value });
      players.switchTo(theirs.playerId ?? players.current.id);
    }
    return ok({ ...added, leftOut: leftOut.slice(0, MOST_LISTED), leftOutCount: leftOut.length });
  });
}
