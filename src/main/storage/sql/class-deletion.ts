// A class takes its pupils with it to Recently deleted, so that Home is not left with a list of ungrouped names. Their
// marks name the class, which makes them one line there: they are restored together, and erased together.
import { CLASSES, findClass, liveClasses } from './classes';
import type { Connection } from './connection';
import { markDeleted, markRestored, marksInTrash } from './deletions';
import { findItem } from './items';
import { numberNamesakes } from './player-names';

const hasPlayed = (db: Connection, id: string): boolean =>
  db.get(
    'SELECT 1 FROM games WHERE player_id = ? UNION ALL SELECT 1 FROM quick_rounds WHERE player_id = ?',
    id,
    id,
  ) !== undefined;

/** A pupil stays if they are in another class, or if they were a player before they joined and have games of their own. */
export function deleteClass(db: Connection, classId: string, now: number): void {
  const { pupilIds = [], visitorIds = [] } = findClass(db, classId) ?? {};
  markDeleted(db, { kind: 'class', id: classId }, now);
  const elsewhere = new Set(liveClasses(db).flatMap((each) => each.pupilIds));
  for (const id of pupilIds)
    if (!elsewhere.has(id) && !(visitorIds.includes(id) && hasPlayed(db, id)))
      markDeleted(db, { kind: 'player', id, classId }, now);
  numberNamesakes(db, pupilIds, now);
}

/**
 * Restores each pupil who went with one class but belongs to another. That happens when the other class is restored, or
 * arrives from a computer on which the pupil had joined it.
 */
export function restoreNeededPupils(db: Connection, now: number): void {
  const needed = new Set(
    liveClasses(db).flatMap(({ id }) => findItem(db, CLASSES, id)?.value.pupilIds ?? []),
  );
  for (const mark of marksInTrash(db)) if (mark.classId && needed.has(mark.id)) markRestored(db, mark, now);
}
