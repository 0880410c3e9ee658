import { randomUUID } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';
import { isMainThread } from 'node:worker_threads';
import { message, type Message } from '../../messages/message';
import { migrate } from './migrations/migrate';
import { Connection, withConnection } from './sql/connection';
import { STORAGE_VERSION, versionOf } from './sql/version';
import { causeOf, checkAccess, errorCode, fromNewerRelease, FileError } from './file-errors';

/**
 * How long SQLite waits for a lock. That wait blocks the thread, so main does not use it and polls in `Database.act`
 * instead.
 */
const WAIT_MS = isMainThread ? 0 : 5000;

export const DATABASE_NAME = 'primetime.db';

export const databaseIn = (folder: string): string => path.join(folder, DATABASE_NAME);

/** Explains a failure to the player as a failure of the database's file. */
export const databaseCauseOf = (error: unknown): Message => causeOf(error, DATABASE_NAME);

export const damagedName = (file: string): string => `${file}.damaged-${randomUUID().slice(0, 8)}`;

/** Whether the file exists and is not empty. SQLite would treat an emptied file as a new database. */
export const hasBytes = (file: string): boolean =>
  Boolean(fs.statSync(file, { throwIfNoEntry: false })?.size);

/** Returns a value that changes whenever the file is written to or replaced. */
export function fingerprintOf(file: string): string {
  const stats = fs.statSync(file, { bigint: true, throwIfNoEntry: false });
  return [stats?.ino, stats?.size, stats?.mtimeNs, stats?.ctimeNs].join();
}

function open(location: string, use: 'read' | 'write'): Connection {
  const exists = fs.existsSync(location);
  if (exists && process.platform === 'win32')
    for (const each of ['read', use] as const) checkAccess(location, each);
  try {
    return new Connection(location, { readOnly: use === 'read', timeout: WAIT_MS });
  } catch (error) {
    // SQLite falls back to reading a file that it cannot write. So this error means that reading was refused too.
    if (!exists || errorCode(error) !== 'ECANTOPEN') throw error;
    throw new FileError(message('cause.readRefused', { file: path.basename(location) }), 'EACCES');
  }
}

/**
 * Opens a database, which is a file or a copy in memory. A newer release's database is refused before anything can
 * write to it. An older one is migrated, unless it is opened only for reading.
 */
export function connect(
  location: string,
  use: 'read' | 'write',
  onMigrating?: (share: number) => void,
): Connection {
  const db = open(location, use);
  try {
    if (versionOf(db) > STORAGE_VERSION) throw fromNewerRelease(location);
    if (use === 'read') return db;
    // A rollback journal works on a network share. It is emptied and not deleted, because deleting can race a virus
    // scanner.
    db.exec('PRAGMA journal_mode = TRUNCATE; PRAGMA synchronous = FULL; PRAGMA secure_delete = ON');
    migrate(db, STORAGE_VERSION, onMigrating);
    return db;
  } catch (error) {
    db.close();
    throw error;
  }
}

/**
 * Whether the file passes SQLite's integrity check. It throws if the file cannot be read at the moment, because that
 * says nothing about damage.
 */
export function isIntact(file: string): boolean {
  try {
    return withConnection(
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
