// This folder holds the database's schema, and all the code that exists only to open an earlier release's data.
//
// A database is raised one format at a time, by the migrations listed here. A new database takes the same path from
// nothing, so there is only one definition of the schema. Files that are not databases, such as old exports, are
// converted by `old-records.ts` and then merged.

import type { Connection } from '../sql/connection';
import { STORAGE_VERSION, versionOf } from '../sql/version';
import { hasManyAnswers } from './old-answers';
import { countPracticeGames } from './old-practice/write-out';
import { FORMAT_2_SQL } from './to-format-2';
import { toFormat3 } from './to-format-3';

const MIGRATIONS = [
  { to: 2, run: (db: Connection) => db.exec(FORMAT_2_SQL) },
  { to: 3, run: toFormat3 },
];

/** A game of Practice takes about 2 ms to convert, and the first games take longer. Fewer than this need no dialog. */
const MANY_PRACTICE_GAMES = 100;

/** Whether migrating the database would take long enough to freeze the window. */
export const isSlowToMigrate = (db: Connection): boolean =>
  versionOf(db) === 2 &&
  (countPracticeGames(db, MANY_PRACTICE_GAMES) === MANY_PRACTICE_GAMES || hasManyAnswers(db));

/**
 * Raises an empty or older database to a format, in one transaction. It adds no revision, so a migrated backup still
 * counts as holding the same work.
 */
export function migrate(
  db: Connection,
  format = STORAGE_VERSION,
  onProgress: (share: number) => void = () => {},
): void {
  if (versionOf(db) >= format) return;
  db.writingUncounted(() => {
    // The version is read again, since another copy of the app may have got the lock first.
    for (const { to, run } of MIGRATIONS.filter(({ to }) => to > versionOf(db) && to <= format)) {
      run(db, onProgress);
      db.exec(`PRAGMA user_version = ${to}`);
    }
  });
}
