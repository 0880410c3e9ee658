import { randomUUID } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';
import { backup } from 'node:sqlite';
import { isMainThread } from 'node:worker_threads';
import { dateAt } from '../../messages/figures';
import { message, type Message } from '../../messages/message';
import { backupsIn } from './backups';
import { Connection, using } from './sql/connection';
import { migrate, STORAGE_VERSION, versionOf } from './sql/schema';
import { checkAccess, errorCode, fromNewerRelease } from './trouble';

/** For a lock. Main waits long enough for another copy of the app to finish a move, and too briefly to be felt. */
const WAIT_MS = isMainThread ? 25 : 5000;
/** Two megabytes. */
const PAGES_A_PIECE = 512;

export const databaseIn = (folder: string): string => path.join(folder, 'primetime.db');

export const damagedName = (file: string): string => `${file}.damaged-${randomUUID().slice(0, 8)}`;

/** SQLite would take an emptied file for a new database. */
export const hasBytes = (file: string): boolean =>
  Boolean(fs.statSync(file, { throwIfNoEntry: false })?.size);

/** Changes whenever anything writes to the file, or puts another in its place. */
export function stampOf(file: string): string {
  const stats = fs.statSync(file, { bigint: true, throwIfNoEntry: false });
  return [stats?.ino, stats?.size, stats?.mtimeNs, stats?.ctimeNs].join();
}

/** `location` is a file, or a database in memory. A newer release's is refused before anything can write to it. */
export function connect(location: string, use: 'read' | 'write'): Connection {
  if (fs.existsSync(location)) {
    checkAccess(location, 'read');
    checkAccess(location, use);
  }
  const db = new Connection(location, { readOnly: use === 'read', timeout: WAIT_MS });
  try {
    if (versionOf(db) > STORAGE_VERSION) throw fromNewerRelease(location);
    if (use === 'read') return db;
    // A rollback journal works on a network share. Emptying it, unlike deleting it, cannot race a virus scanner.
    db.exec('PRAGMA journal_mode = TRUNCATE; PRAGMA synchronous = FULL; PRAGMA secure_delete = ON');
    migrate(db);
    return db;
  } catch (error) {
    db.close();
    throw error;
  }
}

/** Off the calling thread. The source is locked throughout, so the copy is of one instant. */
export async function copyDatabase(from: string, to: string, afterEachPiece = (): void => {}): Promise<void> {
  const source = connect(from, 'read');
  try {
    source.exec('BEGIN; SELECT 1 FROM revisions');
    await backup(source, to, { rate: PAGES_A_PIECE, progress: afterEachPiece });
  } finally {
    source.close();
  }
}

/** Throws if the file cannot be read just now, since that says nothing about what is in it. */
export function isSound(file: string): boolean {
  try {
    return using(
      connect(file, 'read'),
      (db) =>
        versionOf(db) > 0 &&
        db.get<{ integrity_check: string }>('PRAGMA integrity_check(1)')?.integrity_check === 'ok',
    );
  } catch (error) {
    if (errorCode(error) === 'damaged') return false;
    throw error;
  }
}

/** Sets aside whatever is left of the database, and puts the latest good backup in its place. Gives the notice. */
export function restore(folder: string): Message {
  const file = databaseIn(folder);
  const state = hasBytes(file) ? 'damaged' : 'missing';
  const latest = backupsIn(folder).find((candidate) => isSound(candidate.file));
  const restored = `${file}.restoring`;
  // First, so that a full disk stops it before anything has moved.
  if (latest) fs.copyFileSync(latest.file, restored);
  const keptAs = damagedName(file);
  // The journal goes too, or it would be played into the backup.
  for (const part of ['-journal', '']) if (hasBytes(file + part)) fs.renameSync(file + part, keptAs + part);
  if (!latest) return message(`repair.${state}.noBackup`);
  fs.renameSync(restored, file);
  return message(`repair.${state}`, { date: dateAt(latest.madeAt), when: latest.madeAt });
}
