// Removes the pictures that nothing refers to. No count of references is kept, because backups and other computers
// would make it wrong. Instead the database, its backups and its damaged copies are searched each time. If any of them
// cannot be read just now, this throws before it has removed anything.
import fs from 'node:fs';
import path from 'node:path';
import { ok, type Result } from '../../../engine/result';
import type { Message } from '../../../messages/message';
import { isStoredName } from '../../../picture-files/find-pictures';
import { heldPictures } from '../../media/holds';
import { MEDIA_NAME, mediaFolder } from '../../media/picture-folder';
import { backupFolder, backupsIn } from '../../storage/backups';
import { damagedDatabasesIn } from '../../storage/damaged-files';
import { connect, databaseIn } from '../../storage/database-file';
import { causeOf, errorCode, FileError } from '../../storage/file-errors';
import { withConnection } from '../../storage/sql/connection';
import { picturesIn } from '../../storage/sql/pictures';
import { intactCopyOf, newTempFolder, removeTempFolder } from './database-source';

/** A newer picture is left alone. Another computer may be importing it, or a sync client may bring its question later. */
const GRACE_MS = 86_400_000;
/** The ending of a file that a kill left half written. */
const UNFINISHED = /\.tmp-\w+$/;

/** Reports a failure as one of that file. Otherwise the job would blame the database. */
function blaming<T>(file: string, doing: 'read' | 'write', work: () => T): T {
  try {
    return work();
  } catch (error) {
    throw new FileError(causeOf(error, file, doing), errorCode(error));
  }
}

const picturesInFile = (file: string): Set<string> => withConnection(connect(file, 'read'), picturesIn);

/** Returns the pictures in those rows of a damaged file that Import could still bring back. */
function picturesInDamaged(file: string, folder: string): Set<string> {
  const tempFolder = newTempFolder();
  try {
    const schemaBackup = backupsIn(folder).find((backup) => backup.file !== file)?.file;
    const copy = intactCopyOf(file, tempFolder, schemaBackup);
    return copy ? picturesInFile(copy.file) : new Set();
  } finally {
    removeTempFolder(tempFolder);
  }
}

function picturesInBackup(file: string, folder: string): Set<string> {
  try {
    return picturesInFile(file);
  } catch (error) {
    if (errorCode(error) !== 'damaged') throw error;
    return picturesInDamaged(file, folder);
  }
}

/** Returns those of these pictures that nothing refers to. It stops searching once all of them are found. */
function unusedAmong(files: string[], folder: string): string[] {
  let unused = files;
  const search = (database: string, read: (file: string, folder: string) => Set<string>): void => {
    if (unused.length === 0) return;
    const used = blaming(database, 'read', () => read(database, folder));
    unused = unused.filter((file) => !used.has(file));
  };
  search(databaseIn(folder), picturesInFile);
  // `backupsIn` takes a folder that it may not read for an empty one.
  const backups = backupFolder(folder);
  if (unused.length > 0 && fs.statSync(backups, { throwIfNoEntry: false })?.isDirectory())
    blaming(backups, 'read', () => fs.readdirSync(backups));
  for (const { file } of backupsIn(folder)) search(file, picturesInBackup);
  for (const file of damagedDatabasesIn(folder)) search(file, picturesInDamaged);
  return unused;
}

const namesIn = (folder: string): string[] =>
  blaming(MEDIA_NAME, 'read', () =>
    fs.existsSync(mediaFolder(folder)) ? fs.readdirSync(mediaFolder(folder)) : [],
  );

const wasAddedBy = (time: number, folder: string, name: string): boolean =>
  Math.round(
    fs.statSync(path.join(mediaFolder(folder), name), { throwIfNoEntry: false })?.mtimeMs ?? Infinity,
  ) <= time;

/** Which unused files to spare, because a question may be about to refer to them. */
interface Sparing {
  now: number;
  addedAfter: number;
  /** The name of a list of held pictures that does not count. */
  ownHolds?: string;
}

function remove(names: string[], folder: string, { now, addedAfter, ownHolds }: Sparing): void {
  if (names.length === 0) return;
  blaming(MEDIA_NAME, 'write', () => {
    const held = heldPictures(folder, now, ownHolds);
    // Look at each date only now, because the picture may have been added again during the search.
    for (const name of names)
      if (!held.has(name) && wasAddedBy(addedAfter, folder, name))
        fs.rmSync(path.join(mediaFolder(folder), name), { force: true });
  });
}

export function removeUnusedPictures({ folder, now }: { folder: string; now: number }): Result<null, never> {
  const addedAfter = now - GRACE_MS;
  const old = namesIn(folder).filter((name) => wasAddedBy(addedAfter, folder, name));
  const unfinished = old.filter((name) => UNFINISHED.test(name));
  remove([...unusedAmong(old.filter(isStoredName), folder), ...unfinished], folder, { now, addedAfter });
  // Reading the lists removes those of copies that were killed.
  if (old.length > 0) heldPictures(folder, now);
  return ok(null);
}

/**
 * Call this before an erasure, and call its result afterwards. That removes the pictures which only the erased things
 * referred to, however new they are. It returns the cause if it could not.
 */
export function prepareToErasePictures(folder: string, sparing: Sparing): () => Message | null {
  const stored = namesIn(folder).filter(isStoredName);
  const unused = new Set(unusedAmong(stored, folder));
  const used = stored.filter((file) => !unused.has(file));
  return () => {
    try {
      const freed = new Set(unusedAmong(used, folder));
      remove(
        namesIn(folder).filter((name) => freed.has(name.replace(UNFINISHED, ''))),
        folder,
        sparing,
      );
      return null;
    } catch (error) {
      return causeOf(error, MEDIA_NAME);
    }
  };
}
