import type { Connection } from './connection';

/** The number of the storage format. Raise it only with a migration and a new fixture: see docs/storage.md. */
export const STORAGE_VERSION = 3;

export const versionOf = (db: Connection): number =>
  db.get<{ user_version: number }>('PRAGMA user_version')?.user_version ?? 0;
