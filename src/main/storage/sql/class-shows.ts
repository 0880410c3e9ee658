// What the set-up screen looks up in past shows. These queries read a show's start, and none of its events.
import type { Connection } from './connection';
import type { ShowRow } from './shows';

const CLASS_ID = `iif(json_valid(start), start ->> '$.schoolClass.id', NULL)`;
const LATEST_FIRST = 'ORDER BY played_at DESC, position DESC';

/** The classes that had one of the latest shows, with the most recent first. */
export function classesOfLatestShows(db: Connection, shows: number): string[] {
  const sql = `SELECT ${CLASS_ID} AS id FROM live_shows ${LATEST_FIRST} LIMIT ?`;
  return [...new Set(db.all<{ id: string | null }>(sql, shows).flatMap(({ id }) => id ?? []))];
}

export const showsOfClassSince = (db: Connection, classId: string, since: number): ShowRow[] =>
  db.all(`SELECT * FROM live_shows WHERE played_at >= ? AND ${CLASS_ID} = ? ${LATEST_FIRST}`, since, classId);

/** A null class stands for the shows that had none. The search for the pack's id comes first, so that few shows are parsed. */
export const showsOnPack = (db: Connection, classId: string | null, packId: string): ShowRow[] =>
  db.all(
    `SELECT * FROM live_shows WHERE instr(start, ?) AND ${CLASS_ID} IS ? ${LATEST_FIRST}`,
    ...[`"packId":${JSON.stringify(packId)}`, classId],
  );
