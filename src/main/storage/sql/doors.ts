// Who may come back into a hosted show from a phone, after the app has been killed. A door belongs to this computer's
// address, so it is never exported. It holds no name, and a token only as its hash.
import * as v from 'valibot';
import { CountSchema, IdSchema } from '../../../engine/records/id';
import type { Connection } from './connection';
import { parseAs } from './json';

const KEPT_MS = 30 * 24 * 3_600_000;

const StoredDoorSchema = v.object({
  code: v.string(),
  isLocked: v.boolean(),
  mayType: v.boolean(),
  listenedAt: v.nullable(v.object({ address: v.string(), port: CountSchema })),
  /** The address that the host has picked by hand. */
  chosenAddress: v.optional(v.string()),
  /** The phones that hold a seat, in the order of arriving. */
  seated: v.array(v.object({ hash: v.string(), seat: IdSchema })),
  removed: v.array(v.object({ hash: v.string(), address: v.string() })),
});
export type StoredDoor = v.InferOutput<typeof StoredDoorSchema>;

export function findDoor(db: Connection, showId: string): StoredDoor | undefined {
  const row = db.get<{ door: string }>('SELECT door FROM show_doors WHERE show_id = ?', showId);
  return row && parseAs(StoredDoorSchema, row.door);
}

export function putDoor(db: Connection, showId: string, door: StoredDoor, now: number): void {
  db.run('DELETE FROM show_doors WHERE at < ?', now - KEPT_MS);
  db.run('REPLACE INTO show_doors VALUES (?, ?, ?)', showId, now, JSON.stringify(door));
}
