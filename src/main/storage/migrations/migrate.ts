import type { Connection } from '../sql/connection';
import { STORAGE_VERSION, versionOf } from '../sql/version';
import { FORMAT_2_SQL } from './to-format-2';
import { toFormat3 } from './to-format-3';

const MIGRATIONS = [
  { to: 2, run: (db: Connection) => db.exec(FORMAT_2_SQL) },
  { to: 3, run: toFormat3 },
];

/**
 * Raises an empty or older database to a format, in one transaction. It adds no revision, so a backup that is
 * migrated still counts as the same work.
 */
export function migrate(db: Connection, format = STORAGE_VERSION): void {
  if (versionOf(db) >= format) return;
  db.writingUncounted(() => {
    // The version is read again, since another copy of the app may have got the lock first.
    for (const { to, run } of MIGRATIONS.filter(({ to }) => to > versionOf(db) && to <= format)) {
      run(db);
      db.exec(`PRAGMA user_version = ${to}`);
    }
  });
}
