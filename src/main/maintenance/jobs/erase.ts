// Erases deleted things permanently, from every file that Primetime keeps. The database itself is erased from last.
// After a kill or a failure, the thing is therefore still in Recently deleted, and erasing it again finishes the job.
// Pictures go only after that, so that nothing can be restored without them. Any that a kill leaves are unused, and go later.
import fs from 'node:fs';
import path from 'node:path';
import { writeFileSync } from 'atomically';
import { foldedName } from '../../../engine/records/player';
import { ok, refuse, type Result } from '../../../engine/result';
import type { Message } from '../../../messages/message';
import { backupsIn } from '../../storage/backups';
import { damagedDatabasesIn } from '../../storage/damaged-files';
import { connect, databaseIn, isIntact } from '../../storage/database-file';
import {
  erase,
  expiredMarks,
  forgetNames,
  marksOfEntry,
  playerNamesOf,
  withoutLiveNames,
} from '../../storage/kinds/trash';
import { trashRulesOf } from '../../storage/kinds/table';
import { isListedId } from '../../storage/migrations/old-class-list';
import { withConnection, type Connection } from '../../storage/sql/connection';
import { isDeleted, marksInTrash, type ItemKey, type Mark } from '../../storage/sql/deletions';
import { hasPlayer } from '../../storage/sql/players';
import { causeOf } from '../../storage/file-errors';
import { removeUncheckedCopies } from './back-up';
import { newTempFolder, removeTempFolder, intactCopyOf } from './database-source';
import { eraseFromFormat1 } from './format-1-erasure';
import { prepareToErasePictures } from './unused-pictures';

/** What to erase: one line of Recently deleted, every line, or the lines that have expired. */
export type Erasure = { entry: string } | 'all' | 'expired';

interface ErasureRequest {
  folder: string;
  what: Erasure;
  now: number;
  /** The name of this copy's list of held pictures. */
  ownHolds: string;
}

function keysFor(db: Connection, what: Erasure, now: number): Mark[] {
  if (what === 'all') return marksInTrash(db);
  return what === 'expired' ? expiredMarks(db, now) : marksOfEntry(db, what.entry);
}

/**
 * Replaces a damaged file with what can be read of it, because SQLite cannot reliably remove rows from a damaged file.
 */
function replaceIfDamaged(file: string, schemaBackup: string | undefined): void {
  if (isIntact(file)) return;
  const tempFolder = newTempFolder();
  try {
    const copy = intactCopyOf(file, tempFolder, schemaBackup);
    if (copy) writeFileSync(file, fs.readFileSync(copy.file));
    else fs.rmSync(file);
  } finally {
    removeTempFolder(tempFolder);
  }
}

/**
 * Opens a backup or a damaged database for writing. These files are rarely used, so their journal is deleted
 * afterwards.
 */
const withCopy = <T>(file: string, work: (db: Connection) => T): T =>
  withConnection(connect(file, 'write'), (db) => {
    db.exec('PRAGMA journal_mode = DELETE');
    return work(db);
  });

/**
 * Finds the erased players who have another id in an older copy. One may have been found since to be the same person as
 * another. Or the copy may have had them only as a name on format 2's class list.
 */
function otherKeysIn(copy: Connection, db: Connection, keys: readonly ItemKey[], names: string[]): ItemKey[] {
  const folded = new Set(names.map(foldedName));
  return copy
    .all<{ id: string; name: string }>('SELECT id, name FROM players')
    .filter(({ id, name }) => {
      const same = db.get<{ id: string }>('SELECT player_id AS id FROM same_players WHERE id = ?', id);
      if (same) return keys.some((key) => key.kind === 'player' && key.id === same.id);
      return isListedId(id) && !hasPlayer(db, id) && folded.has(foldedName(name));
    })
    .map(({ id }) => ({ kind: 'player', id }));
}

/** Removes the temporary files that a kill can leave behind, and the journals of damaged databases. */
function removeLeftovers(folder: string): void {
  removeUncheckedCopies(folder);
  for (const name of fs.readdirSync(folder))
    if (/^primetime\.db\.(restoring|damaged-.*(-journal|\.tmp-\w+))$/.test(name))
      fs.rmSync(path.join(folder, name));
}

/** If all was erased except some pictures, the value says why those are left. */
export function eraseEverywhere(
  { folder, what, now, ownHolds }: ErasureRequest,
  onProgress: (share: number) => void,
): Result<Message | null, Message> {
  return withConnection(connect(databaseIn(folder), 'write'), (db) => {
    const keys = keysFor(db, what, now);
    if (keys.length === 0) return ok(null);
    // This copy holds every picture that it has added, those of the erased things too. So it goes by their dates: one
    // that was added again after the deletion is for a new question.
    const addedAfter = keys.reduce((latest, { since }) => Math.max(latest, since ?? 0), 0);
    const erasePictures = prepareToErasePictures(folder, { now, addedAfter, ownHolds });
    const backups = backupsIn(folder).map(({ file }) => file);
    const copies = [...backups, ...damagedDatabasesIn(folder)];
    let [current, names] = [folder, playerNamesOf(db, keys)];
    try {
      // Collect the players' names from every copy first, because an older file may know a player by an earlier name.
      for (current of copies) {
        replaceIfDamaged(
          current,
          backups.find((backup) => backup !== current && fs.existsSync(backup)),
        );
        if (fs.existsSync(current)) names.push(...withCopy(current, (copy) => playerNamesOf(copy, keys)));
      }
      const allNames = names;
      names = withoutLiveNames(db, names);
      for (current of copies.filter((file) => fs.existsSync(file))) {
        withCopy(current, (copy) => {
          const inCopy = [...keys, ...otherKeysIn(copy, db, keys, names)];
          if (names.length === 0 && !inCopy.some(({ kind, id }) => trashRulesOf(kind).labelOf(copy, id)))
            return;
          copy.writingUncounted(() => {
            erase(copy, inCopy, now);
            forgetNames(copy, names, null);
          });
          // VACUUM rewrites the file, because SQLite can leave stray copies of a row in a page's free space.
          copy.exec('VACUUM');
        });
        onProgress(copies.indexOf(current) / (copies.length + 1));
      }
      current = folder;
      removeLeftovers(folder);
      eraseFromFormat1(
        folder,
        keys.filter(({ kind }) => kind === 'player').map(({ id }) => id),
        allNames,
      );
    } catch (error) {
      return refuse(causeOf(error, current));
    }
    db.writing(() => {
      // Play goes on while expired things are erased, so one may have been restored meanwhile.
      erase(
        db,
        keys.filter((key) => isDeleted(db, key)),
        now,
      );
      forgetNames(db, withoutLiveNames(db, names), now);
    });
    db.exec('VACUUM');
    return ok(erasePictures());
  });
}
