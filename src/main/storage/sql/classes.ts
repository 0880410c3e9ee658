// Classes. A class keeps the id of a pupil who has been deleted, so that restoring them puts them back in their team.
// Every read leaves such ids out.
import * as v from 'valibot';
import { LessonSchema, type Lesson } from '../../../engine/hosting/plan';
import {
  withEveryoneSeated,
  withPupil,
  withPupilIds,
  withPupilMoved,
} from '../../../engine/classes/class-teams';
import { IdSchema } from '../../../engine/records/id';
import { SchoolClassSchema, type SchoolClass } from '../../../engine/classes/school-class';
import { message, type Value } from '../../../messages/message';
import { parseJson } from '../json-text';
import type { Connection } from './connection';
import { isDeleted, isErased } from './deletions';
import {
  editItem,
  findItem,
  itemSchema,
  parseItem,
  stampsIn,
  type Item,
  type ItemTable,
  type RawItem,
  type StampColumns,
} from './items';
import { isSame } from './json';

type Row = StampColumns & { id: string; class: string; lesson: string };

const itemIn = (row: Row): RawItem => ({
  id: row.id,
  value: parseJson(row.class),
  setting: parseJson(row.lesson),
  ...stampsIn(row),
});

/** A class that was made from format 2's list has no name until the host gives it one. */
export const nameOfClass = ({ name }: Pick<SchoolClass, 'name'>): Value =>
  name || message('schoolClass.unnamed');

export const CLASSES: ItemTable<SchoolClass, Lesson | null> = {
  kind: 'class',
  schema: itemSchema(IdSchema, SchoolClassSchema, v.fallback(v.nullable(LessonSchema), null)),
  rows: (db, id) =>
    (id === undefined
      ? db.all<Row>('SELECT * FROM classes ORDER BY rowid')
      : db.all<Row>('SELECT * FROM classes WHERE id = ?', id)
    ).map(itemIn),
  put: (db, { id, value, stamp, setting, settingAt }) =>
    db.run(
      `INSERT INTO classes VALUES (?, ?, ?, ?, ?) ON CONFLICT DO UPDATE SET
       class = excluded.class, lesson = excluded.lesson, stamp = excluded.stamp, setting_at = excluded.setting_at`,
      ...[id, JSON.stringify(value), JSON.stringify(setting), JSON.stringify(stamp), settingAt],
    ),
  labelOf: (_db, { value }) => message('item.class', { name: nameOfClass(value) }),
  labelOfDamaged: () => message('item.someClass'),
};

export interface StoredClass extends SchoolClass {
  id: string;
  lesson: Lesson | null;
}

const withLivePupils = (db: Connection, schoolClass: SchoolClass): SchoolClass =>
  withEveryoneSeated(
    withPupilIds(schoolClass, (id) => (db.get('SELECT 1 FROM live_players WHERE id = ?', id) ? id : null)),
  );

const storedClassOf = (
  db: Connection,
  { id, value, setting }: Item<SchoolClass, Lesson | null>,
): StoredClass => ({ id, ...withLivePupils(db, value), lesson: setting });

/** Lists the classes, in the order in which they were made. */
export const liveClasses = (db: Connection): StoredClass[] =>
  db.all<Row>('SELECT * FROM live_classes ORDER BY position').flatMap((row) => {
    const item = parseItem(CLASSES, itemIn(row));
    if (!item) db.onUnreadable(message('item.someClass'));
    return item ? storedClassOf(db, item) : [];
  });

export function findClass(db: Connection, id: string): StoredClass | undefined {
  const item = isDeleted(db, { kind: 'class', id }) ? undefined : findItem(db, CLASSES, id);
  return item && storedClassOf(db, item);
}

/** Names the classes that a player is in, even if the player has been deleted. */
export const classNamesOf = (db: Connection, playerId: string): Value[] =>
  db.all<Row>('SELECT * FROM live_classes WHERE instr(class, ?)', `"${playerId}"`).flatMap((row) => {
    const schoolClass = parseItem(CLASSES, itemIn(row))?.value;
    return schoolClass?.pupilIds.includes(playerId) ? [nameOfClass(schoolClass)] : [];
  });

/** Stores a new class. It does nothing if the class is already stored, deleted or erased. */
export function addClass(db: Connection, id: string, value: SchoolClass, now: number): void {
  if (findItem(db, CLASSES, id) || isErased(db, { kind: 'class', id })) return;
  editItem(db, CLASSES, undefined, { id, value, setting: null }, now);
}

/** Edits a class. `change` is given the stored class without its deleted pupils, who keep their places if there is room. */
export function changeClass(
  db: Connection,
  id: string,
  change: (stored: SchoolClass) => SchoolClass,
  now: number,
): void {
  const stored = findItem(db, CLASSES, id);
  if (!stored) return;
  const before = withLivePupils(db, stored.value);
  let value = change(before);
  if (isSame(value, before)) return;
  const { pupilIds, visitorIds, teams } = stored.value;
  for (const pupilId of pupilIds.filter((each) => !before.pupilIds.includes(each))) {
    if (isErased(db, { kind: 'player', id: pupilId })) continue;
    const team = teams.findIndex(({ memberIds }) => memberIds.includes(pupilId));
    value = withPupilMoved(withPupil(value, pupilId, visitorIds.includes(pupilId)), pupilId, team);
  }
  editItem(db, CLASSES, stored, { ...stored, value: withEveryoneSeated(value) }, now);
}

export function rememberLesson(db: Connection, id: string, lesson: Lesson, now: number): void {
  const stored = findItem(db, CLASSES, id);
  if (stored) editItem(db, CLASSES, stored, { ...stored, setting: v.parse(LessonSchema, lesson) }, now);
}
