// A version is the value that an item had before an edit from another computer replaced it. Versions exist only in
// Recently deleted.
import * as v from 'valibot';
import { withPupilIds } from '../../../engine/classes/class-teams';
import { SchoolClassSchema } from '../../../engine/classes/school-class';
import { message } from '../../../messages/message';
import { parseJson } from '../json-text';
import { restoreNeededPupils } from '../sql/class-deletion';
import { CLASSES } from '../sql/classes';
import type { Connection } from '../sql/connection';
import { markDeleted, markErased, markRestored, packIdIn } from '../sql/deletions';
import { PLAN } from '../sql/host-plan';
import {
  editItem,
  findItem,
  ITEM_KINDS,
  ItemIdSchema,
  keepVersion,
  parseItem,
  putVersion,
  type Item,
  type ItemKind,
  type ItemTable,
  type Version,
} from '../sql/items';
import { PACKS, QUESTIONS, recount } from '../sql/pack-edits';
import { numberNamesakes } from '../sql/player-names';
import { PLAYERS } from '../sql/players';
import { PRIZE_LISTS } from '../sql/prize-lists';
import type { StoredKind } from './stored-kind';

const TABLES: Record<ItemKind, ItemTable> = {
  player: PLAYERS,
  class: CLASSES,
  pack: PACKS,
  question: QUESTIONS,
  prizeList: PRIZE_LISTS,
  plan: PLAN,
};

const VersionSchema = v.object({
  id: ItemIdSchema,
  of: v.picklist(ITEM_KINDS),
  itemId: ItemIdSchema,
  value: v.unknown(),
});

const versionsWhere = (db: Connection, condition: string, ...values: string[]): Version[] =>
  db
    .all<Version & { value: string }>(
      `SELECT id, kind AS "of", item_id AS itemId, value FROM versions WHERE ${condition}`,
      ...values,
    )
    .map((row) => ({ ...row, value: parseJson(row.value) }));

export const versionsOf = (db: Connection, kind: ItemKind, itemId: string): Version[] =>
  versionsWhere(db, 'kind = ? AND item_id = ?', kind, itemId);

function eraseVersion(db: Connection, id: string, now: number): void {
  db.run('DELETE FROM versions WHERE id = ?', id);
  markErased(db, { kind: 'version', id }, now);
}

export function eraseVersionsOf(db: Connection, kind: ItemKind, itemId: string, now: number): void {
  for (const { id } of versionsOf(db, kind, itemId)) eraseVersion(db, id, now);
}

/** Rewrites the value of every item in a table, and of its versions. `now` is as in `StoredKind.replaceNames`. */
export function rewriteValues<Value, Setting>(
  db: Connection,
  table: ItemTable<Value, Setting>,
  rewrite: (value: Value) => Value,
  now: number | null,
): void {
  for (const item of [...table.rows(db)].flatMap((row) => parseItem(table, row) ?? [])) {
    const changed = { ...item, value: rewrite(item.value) };
    if (now === null) table.put(db, changed);
    else editItem(db, table, item, changed, now);
    for (const version of versionsOf(db, table.kind, item.id)) {
      const earlier = parseItem(table, { ...item, value: version.value });
      if (earlier) putVersion(db, { ...version, value: rewrite(earlier.value) });
    }
  }
}

/**
 * Returns the item as it is now, and as it would be with the version's value. Returns null if either cannot be read.
 */
function currentAndEarlier(
  db: Connection,
  version: Version | undefined,
): { table: ItemTable; current: Item; earlier: Item } | null {
  const table = version && TABLES[version.of];
  const current = table && findItem(db, table, version.itemId);
  const earlier = current && v.safeParse(table.schema, { ...current, value: version.value });
  return table && current && earlier?.success ? { table, current, earlier: earlier.output } : null;
}

/** Swaps the version with the item's current value, so that restoring a version loses nothing. */
function restoreVersion(db: Connection, id: string, now: number): void {
  const both = currentAndEarlier(db, versionsWhere(db, 'id = ?', id)[0]);
  if (!both) return;
  const { table, current, earlier } = both;
  keepVersion(db, table, current, now);
  editItem(db, table, current, earlier, now);
  eraseVersion(db, id, now);
  if (table.kind !== 'plan') markRestored(db, { kind: table.kind, id: current.id }, now);
  const packId = packIdIn(id);
  if (packId) recount(db, packId);
  if (table.kind === 'class') restoreNeededPupils(db, now);
  if (table.kind === 'class' || table.kind === 'player') numberNamesakes(db, [current.id], now);
}

export const VERSION: StoredKind<Version> = {
  name: 'version',
  tables: ['versions'],
  schema: VersionSchema,
  read: (db) => versionsWhere(db, 'true').map((record) => ({ record })),
  merge(context, theirs) {
    const { db, now } = context;
    const version = {
      ...theirs,
      itemId: theirs.of === 'player' ? context.playerIdFor(theirs.itemId) : theirs.itemId,
      value:
        theirs.of === 'class' && v.is(SchoolClassSchema, theirs.value)
          ? withPupilIds(theirs.value, (id) => context.playerIdFor(id))
          : theirs.value,
    };
    const key = { kind: 'version', id: version.id } as const;
    if (!currentAndEarlier(db, version) || !context.admit(key, () => message('kind.version'))) return;
    if (versionsWhere(db, 'id = ?', version.id).length === 0) putVersion(db, version);
    markDeleted(db, key, now);
  },
  trash: {
    labelOf(db, id) {
      const both = currentAndEarlier(db, versionsWhere(db, 'id = ?', id)[0]);
      return both ? message('item.version', { item: both.table.labelOf(db, both.earlier) }) : undefined;
    },
    erase: eraseVersion,
    restore: restoreVersion,
  },
  // Each kind replaces the names in its own versions.
  replaceNames: null,
};
