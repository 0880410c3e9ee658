import type { TrashEntry, TrashPage } from '../../contract/data';
import { ok, refuse, type Result } from '../../engine/result';
import { message, type Message } from '../../messages/message';
import {
  trashPage,
  entryFor,
  expiredMarks,
  marksOfEntry,
  moveToTrash,
  restore,
} from '../storage/kinds/trash';
import { trashRulesOf } from '../storage/kinds/table';
import { entryOf, findMark, type ItemKey } from '../storage/sql/deletions';
import type { Erasure } from './jobs/erase';
import type { MaintenanceParts } from './parts';

const GONE = refuse(message('bin.gone'));

/** Deletes things, and lists, restores and erases what has been deleted. */
export class RecentlyDeleted {
  constructor(private readonly parts: MaintenanceParts) {}

  page(wanted: number): TrashPage {
    const { storage, tasks } = this.parts;
    return storage.database.read((db) => trashPage(db, wanted, tasks.clock.now()));
  }

  /** Moves a thing to Recently deleted. Returns its line there, whose key Undo needs. */
  delete(key: ItemKey): Result<TrashEntry, Message> {
    const { storage, players, tasks } = this.parts;
    const { database } = storage;
    if (key.kind === 'player') players.delete(key.id);
    else if (database.read((db) => trashRulesOf(key.kind).labelOf(db, key.id)))
      database.write((db, now) => moveToTrash(db, key, now));
    if (key.kind === 'class') storage.updateHighScores();
    return database.read((db) => {
      const mark = findMark(db, key);
      return mark && mark.since !== null
        ? ok(entryFor(db, marksOfEntry(db, entryOf(mark)), tasks.clock.now()))
        : GONE;
    });
  }

  restore(entry: string): Result<null, Message> {
    const { storage } = this.parts;
    if (storage.database.read((db) => marksOfEntry(db, entry)).length === 0) return GONE;
    storage.database.write((db, now) => restore(db, marksOfEntry(db, entry), now));
    storage.updateHighScores();
    return ok(null);
  }

  erase(what: Erasure): Promise<Result<null, Message>> {
    return this.parts.tasks.withProgressDialog('erase', () => this.eraseNow(what));
  }

  /** Erases whatever has expired. This runs in the background with no dialog, so play goes on. */
  async eraseExpired(): Promise<Result<null, Message>> {
    const { storage, tasks } = this.parts;
    const expired = await storage.database.act(() =>
      storage.database.read((db) => expiredMarks(db, tasks.clock.now())),
    );
    return expired.length > 0 ? this.eraseNow('expired') : ok(null);
  }

  private async eraseNow(what: Erasure): Promise<Result<null, Message>> {
    const { storage, media, tasks } = this.parts;
    if (!storage.database.isOnFile) return refuse(message('bin.notSaving'));
    const result = await tasks.run('eraseEverywhere', {
      folder: storage.folder,
      what,
      ownHolds: media.holds.name,
      now: tasks.clock.now(),
    });
    if (!result.ok) return refuse(message('bin.notErased', { cause: result.reason }));
    if (result.value) storage.addRepairNotice(message('bin.picturesLeft', { cause: result.value }));
    return ok(null);
  }
}
