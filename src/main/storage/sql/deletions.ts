// Deleting a thing leaves its rows where they are, and adds a mark that makes the `live_` views hide them. Erasing
// removes the rows. The mark is kept for ever, so that the deletion can reach another computer and no import undoes it.
import type { TrashKind } from '../../../contract/data';
import type { Connection } from './connection';

export interface ItemKey {
  kind: TrashKind;
  /** For something inside a pack, the id is the pack's id, a slash, and the thing's own id. */
  id: string;
  /** For a pupil who was deleted together with their class, the class's id. */
  classId?: string | null;
}

export interface Mark extends ItemKey {
  /** When the thing was last deleted or restored, on any computer. This time never goes backwards. */
  at: number;
  isDeleted: boolean;
  /** When the thing entered this computer's Recently deleted. It is null if the thing has been restored or erased. */
  since: number | null;
}

type Row = Omit<Mark, 'isDeleted'> & { isDeleted: number };
const SELECT = 'SELECT kind, id, at, is_deleted AS isDeleted, since, class_id AS classId FROM deletions';
const markOf = (row: Row): Mark => ({ ...row, isDeleted: row.isDeleted !== 0 });

export const allMarks = (db: Connection): IteratorObject<Mark> => db.each<Row>(SELECT).map(markOf);

/** Returns the marks of everything in Recently deleted, with the latest first. */
export const marksInTrash = (db: Connection): Mark[] =>
  db.all<Row>(`${SELECT} WHERE since IS NOT NULL ORDER BY since DESC`).map(markOf);

export function findMark(db: Connection, { kind, id }: ItemKey): Mark | undefined {
  const row = db.get<Row>(`${SELECT} WHERE kind = ? AND id = ?`, kind, id);
  return row && markOf(row);
}

export const putMark = (db: Connection, { kind, id, at, isDeleted, since, classId = null }: Mark): void =>
  db.run('REPLACE INTO deletions VALUES (?, ?, ?, ?, ?, ?)', kind, id, at, Number(isDeleted), since, classId);

export const isDeleted = (db: Connection, key: ItemKey): boolean => findMark(db, key)?.isDeleted ?? false;

export function isErased(db: Connection, key: ItemKey): boolean {
  const mark = findMark(db, key);
  return mark !== undefined && mark.isDeleted && mark.since === null;
}

export function markDeleted(db: Connection, key: ItemKey, now: number): void {
  const mark = findMark(db, key);
  if (!mark?.isDeleted)
    putMark(db, { ...key, at: Math.max(now, (mark?.at ?? 0) + 1), isDeleted: true, since: now });
}

export function markRestored(db: Connection, key: ItemKey, now: number): void {
  const mark = findMark(db, key);
  if (mark?.isDeleted)
    putMark(db, { ...mark, at: Math.max(now, mark.at + 1), isDeleted: false, since: null, classId: null });
}

export function markErased(db: Connection, { kind, id }: ItemKey, now: number): void {
  markDeleted(db, { kind, id }, now);
  db.run('UPDATE deletions SET since = NULL WHERE kind = ? AND id = ?', kind, id);
}

/** Returns the pack's id from the id of something inside a pack. Returns undefined for any other id. */
export const packIdIn = (id: string): string | undefined => (id.includes('/') ? id.split('/')[0] : undefined);

/**
 * Returns the key of a thing's line in Recently deleted. Questions that were deleted from one pack together share a
 * line, and so do a class and the pupils who went with it.
 */
export function entryOf({ kind, id, since, classId }: ItemKey & Pick<Mark, 'since'>): string {
  if (classId) return `class:${classId}`;
  const packId = packIdIn(id);
  return packId ? `${kind}:${packId}@${since}` : `${kind}:${id}`;
}
