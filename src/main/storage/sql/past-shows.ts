// Lists hosted shows by when they began, and by class. Both are inside a show's JSON, so two indexes hold them.
import type { HostedGame } from '../../../engine/hosting/record';
import type { Connection } from './connection';
import { findHosted } from './shows';

const fieldAt = (path: string): string =>
  `CASE WHEN json_valid(start) THEN json_extract(start, '$.${path}') END`;

// SQLite uses these indexes only for a query that repeats their expressions, as the migration wrote them.
const STARTED_AT = `coalesce(${fieldAt('startedAt')}, played_at)`;
const CLASS_ID = fieldAt('schoolClass.id');
const LATEST_FIRST = `ORDER BY ${STARTED_AT} DESC, position DESC`;

/** A class of null stands for every show. */
const showsOf = (classId: string | null): [sql: string, ...values: string[]] =>
  classId === null ? ['live_shows'] : [`live_shows WHERE ${CLASS_ID} = ?`, classId];

export function countShows(db: Connection, classId: string | null): number {
  const [shows, ...values] = showsOf(classId);
  return db.get<{ count: number }>(`SELECT count(*) AS count FROM ${shows}`, ...values)?.count ?? 0;
}

export function latestShows(
  db: Connection,
  classId: string | null,
  take: number,
  skip: number,
): HostedGame[] {
  const [shows, ...values] = showsOf(classId);
  return db
    .all<{ id: string }>(`SELECT id FROM ${shows} ${LATEST_FIRST} LIMIT ? OFFSET ?`, ...values, take, skip)
    .flatMap(({ id }) => findHosted(db, id) ?? []);
}

/** Each class has the name that it had in its latest show, since the class itself may be gone. */
export const classesWithShows = (db: Connection): { id: string; name: string }[] =>
  db
    .all<{ id: string }>(`SELECT DISTINCT ${CLASS_ID} AS id FROM live_shows WHERE ${CLASS_ID} > ''`)
    .map(({ id }) => {
      const [shows] = showsOf(id);
      const sql = `SELECT ${fieldAt('schoolClass.name')} AS name FROM ${shows} ${LATEST_FIRST} LIMIT 1`;
      return { id, name: db.get<{ name: string | null }>(sql, id)?.name ?? '' };
    });
