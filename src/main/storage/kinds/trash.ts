// The trash, which players see as Recently deleted. These functions list it, restore from it, and erase from one
// database.
import { DAYS_IN_TRASH, type TrashEntry, type TrashKind, type TrashPage } from '../../../contract/data';
import { foldedName } from '../../../engine/records/player';
import { present } from '../../../engine/result';
import { message, type Message } from '../../../messages/message';
import type { Connection } from '../sql/connection';
import {
  entryOf,
  markDeleted,
  markErased,
  markRestored,
  marksInTrash,
  packIdIn,
  type ItemKey,
  type Mark,
} from '../sql/deletions';
import { titleOfPack } from '../sql/packs';
import { trashRulesOf, STORED_KINDS } from './table';
import { versionsOf } from './versions';

const DAY_MS = 86_400_000;
const PAGE_SIZE = 6;

const daysLeftOf = ({ since }: Mark, now: number): number =>
  Math.min(DAYS_IN_TRASH, Math.ceil(DAYS_IN_TRASH - (now - present(since)) / DAY_MS));

/** Names several questions of one pack together, or several earlier versions of them. */
export function labelOfGroup(
  db: Connection,
  { kind, id }: { kind: string; id: string },
  count: number,
): Message {
  const questions = message('item.questions', { count, title: titleOfPack(db, packIdIn(id)) });
  return kind === 'version' ? message('item.version', { item: questions }) : questions;
}

/** Names a class with the pupils who went with it. `label` is undefined if the class itself is not among them. */
export function labelOfClassGroup(label: Message | undefined, count: number): Message {
  return label
    ? message('item.classWith', { item: label, count: count - 1 })
    : message('item.pupils', { count });
}

function labelOfEntry(db: Connection, marks: Mark[]): Message | undefined {
  const [first, count] = [present(marks[0]), marks.length];
  const labelOf = ({ kind, id }: Mark): Message | undefined => trashRulesOf(kind).labelOf(db, id);
  if (count === 1) return labelOf(first);
  if (packIdIn(first.id)) return labelOfGroup(db, first, count);
  const ofClass = marks.find(({ kind }) => kind === 'class');
  return labelOfClassGroup(ofClass && labelOf(ofClass), count);
}

export function entryFor(db: Connection, marks: Mark[], now: number): TrashEntry {
  const [first, label] = [present(marks[0]), labelOfEntry(db, marks)];
  return {
    key: entryOf(first),
    label: label ?? message(`kind.${first.kind}`),
    daysLeft: Math.max(0, daysLeftOf(first, now)),
  };
}

/** Returns one page of Recently deleted. If the wanted page is past the end, returns the last page. */
export function trashPage(db: Connection, wanted: number, now: number): TrashPage {
  const groups = [...Map.groupBy(marksInTrash(db), entryOf).values()];
  const pages = Math.ceil(groups.length / PAGE_SIZE);
  const page = Math.max(0, Math.min(wanted, pages - 1));
  return {
    page,
    pages,
    entries: groups.slice(page * PAGE_SIZE, (page + 1) * PAGE_SIZE).map((marks) => entryFor(db, marks, now)),
  };
}

export const marksOfEntry = (db: Connection, key: string): Mark[] =>
  marksInTrash(db).filter((mark) => entryOf(mark) === key);

export const expiredMarks = (db: Connection, now: number): Mark[] =>
  marksInTrash(db).filter((mark) => daysLeftOf(mark, now) <= 0);

export function reconcile(db: Connection, keys: Iterable<ItemKey>, now: number): void {
  for (const [kind, ofKind] of Map.groupBy(keys, (key): TrashKind => key.kind))
    trashRulesOf(kind).reconcile?.(
      db,
      ofKind.map(({ id }) => id),
      now,
    );
}

export function moveToTrash(db: Connection, key: ItemKey, now: number): void {
  const rules = trashRulesOf(key.kind);
  if (rules.delete) rules.delete(db, key.id, now);
  else markDeleted(db, key, now);
  rules.recount?.(db, key.id);
}

/** Restores deleted things. Restoring a question also restores its pack. */
export function restore(db: Connection, keys: readonly ItemKey[], now: number): void {
  const packs = [...new Set(keys.flatMap(({ id }) => packIdIn(id) ?? []))].map((id): ItemKey => ({
    kind: 'pack',
    id,
  }));
  for (const key of [...packs, ...keys]) {
    const rules = trashRulesOf(key.kind);
    if (rules.restore) rules.restore(db, key.id, now);
    else markRestored(db, key, now);
    rules.recount?.(db, key.id);
  }
  reconcile(db, [...packs, ...keys], now);
}

/** Returns the current and earlier names that one database has for the players among these keys. */
export const playerNamesOf = (db: Connection, keys: readonly ItemKey[]): string[] =>
  keys
    .filter(({ kind }) => kind === 'player')
    .flatMap(({ id }) => [
      ...db.all<{ name: string }>('SELECT name FROM players WHERE id = ?', id).map(({ name }) => name),
      ...versionsOf(db, 'player', id).map(({ value }) => String(value)),
    ]);

/** Leaves out the names that a remaining player also has, because nothing tells which of the two is meant. */
export function withoutLiveNames(db: Connection, names: readonly string[]): string[] {
  const live = new Set(
    db.all<{ name: string }>('SELECT name FROM live_players').map(({ name }) => foldedName(name)),
  );
  return names.filter((name) => !live.has(foldedName(name)));
}

/** Returns the ids of the erased things of one kind. A player's include those by which other computers know them. */
function erasedIds(db: Connection, kind: 'player' | 'class'): Set<string> {
  const sql = `WITH erased AS (SELECT id FROM deletions WHERE kind = ? AND is_deleted AND since IS NULL)
    SELECT id FROM erased UNION SELECT id FROM same_players WHERE player_id IN erased`;
  return new Set(db.all<{ id: string }>(sql, kind).map(({ id }) => id));
}

/**
 * Removes the names of erased players and classes wherever they are stored as text. A name that is stored with an id
 * goes by that id. Any other goes if it is among `names`.
 */
export function forgetNames(db: Connection, names: readonly string[], now: number | null): void {
  const [playerIds, classIds] = [erasedIds(db, 'player'), erasedIds(db, 'class')];
  if (names.length + playerIds.size + classIds.size === 0) return;
  const folded = new Set(names.map(foldedName));
  const hasName = (name: string): boolean => folded.has(foldedName(name));
  for (const { replaceNames } of Object.values(STORED_KINDS))
    replaceNames?.(db, { playerIds, classIds, hasName }, now);
}

export function erase(db: Connection, keys: readonly ItemKey[], now: number): void {
  for (const key of keys) {
    trashRulesOf(key.kind).erase(db, key.id, now);
    markErased(db, key, now);
    trashRulesOf(key.kind).recount?.(db, key.id);
  }
  reconcile(db, keys, now);
}
