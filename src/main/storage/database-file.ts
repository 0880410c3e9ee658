import { randomUUID } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';
import { isMainThread } from 'node:worker_threads';
import { message, type Message } from '../../messages/message';
import { migrate } from './migrations/migrate';
import { Connection, withConnection } from './sql/connection';
import { STORAGE_VERSION, versionOf } from './sql/version';
import { causeOf, checkAccess, errorCode, fromNewerRelease, FileError } from './file-errors';

/** SQLite's wait for a lock holds the thread, so main does its own waiting. */
const WAIT_MS = isMainThread ? 0 : 5000;

export const DATABASE_NAME = 'primetime.db';

export const databaseIn = (folder: string): string => path.join(folder, DATABASE_NAME);

/** Explains a failure to the player as a failure of the database's file. */
export const databaseCauseOf = (error: unknown): Message => causeOf(error, DATABASE_NAME);

export const damagedName = (file: string): string => `${file}.damaged-${randomUUID().slice(0, 8)}`;

/** SQLite would take an emptied file for a new database. */
export const hasBytes = (file: string): boolean =>
  Boolean(fs.statSync(file, { throwIfNoEntry: false })?.size);

/** Changes whenever anything writes to the file, or puts another in its place. */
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
    // SQLite opens a file for reading if it cannot write to it, and does not say why even that failed.
    if (!exists || errorCode(error) !== 'ECANTOPEN') throw error;
    throw new FileError(message('cause.readRefused', { file: path.basename(location) }), 'EACCES');
  }
}

/**
 * `location` is a file, or a database in memory. A newer release's is refused before anything can write to it. An older
 * one is migrated, unless it is only to be read.
 */
export function connect(location: string, use: 'read' | 'write'): Connection {
  const db = open(location, use);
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

/** Throws if the file cannot be read just now, since that says nothing about what is in it. */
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
