// An item is anything that a person can edit: a player, a class, a pack, a question, a board, a ladder or the plan. Its
// `value` is what they wrote, and has a stamp (see stamps.ts). Its `setting` is what they only chose, such as a level
// or a question's place. The two are dated separately, so that choosing a level on one computer cannot undo a renaming
// on another.
import * as v from 'valibot';
import { CountSchema } from '../../../engine/records/id';
import type { Message } from '../../../messages/message';
import { parseJson } from '../json-text';
import type { Connection } from './connection';
import { findMark, markDeleted, packIdIn } from './deletions';
import { digestOf, isSame } from './json';
import { afterEdit, StampSchema, type Stamp } from './stamps';

export const ITEM_KINDS = ['player', 'class', 'pack', 'question', 'prizeList', 'plan'] as const;
export type ItemKind = (typeof ITEM_KINDS)[number];

export interface Item<Value = unknown, Setting = unknown> {
  id: string;
  value: Value;
  stamp: Stamp;
  setting: Setting;
  settingAt: number;
}

/** An item as it was read, which may be damaged. */
export type RawItem = Omit<Item, 'stamp'> & { stamp: unknown };

export interface ItemTable<Value = unknown, Setting = unknown> {
  kind: ItemKind;
  schema: v.GenericSchema<unknown, Item<Value, Setting>>;
  /** Reads every row, including deleted items. Given an id, it reads only that item's row. */
  rows(db: Connection, id?: string): Iterable<RawItem>;
  put(db: Connection, item: Item<Value, Setting>): void;
  labelOf(db: Connection, item: Item<Value, Setting>): Message;
  /** Names an item whose value cannot be read. */
  labelOfDamaged(db: Connection, item: RawItem): Message;
  /** Whether a value is empty. In a merge, a blank value loses to an independent edit, and no version is kept of it. */
  isBlank?(value: Value): boolean;
}

/** An item's id. For something inside a pack, it is the pack's id, a slash, and its own id. */
export const ItemIdSchema = v.pipe(v.string(), v.regex(/^[\w-]{1,64}(\/[\w-]{1,64})?$/));

export const itemSchema = <Value, Setting>(
  id: v.GenericSchema<unknown, string>,
  value: v.GenericSchema<unknown, Value>,
  setting: v.GenericSchema<unknown, Setting>,
): v.GenericSchema<unknown, Item<Value, Setting>> =>
  v.object({
    id,
    value,
    stamp: v.fallback(StampSchema, []),
    setting,
    settingAt: v.fallback(CountSchema, 0),
  });

/** The two columns that every table of items has. */
export interface StampColumns {
  stamp: string;
  setting_at: number;
}

export const stampsIn = (row: StampColumns): Pick<RawItem, 'stamp' | 'settingAt'> => ({
  stamp: parseJson(row.stamp),
  settingAt: row.setting_at,
});

/** Reads one item. Returns undefined if it is missing or damaged. */
export function findItem<Value, Setting>(
  db: Connection,
  table: ItemTable<Value, Setting>,
  id: string,
): Item<Value, Setting> | undefined {
  const [row] = [...table.rows(db, id)];
  return row && parseItem(table, row);
}

/** Checks a row against its table's schema. Returns undefined if the row is damaged. */
export function parseItem<Value, Setting>(
  table: ItemTable<Value, Setting>,
  row: RawItem,
): Item<Value, Setting> | undefined {
  const parsed = v.safeParse(table.schema, row);
  return parsed.success ? parsed.output : undefined;
}

/** Stores an edit. The value's stamp and the setting's time are each updated only if that part changed. */
export function editItem<Value, Setting>(
  db: Connection,
  table: ItemTable<Value, Setting>,
  stored: Item<Value, Setting> | undefined,
  { id, value, setting }: Pick<Item<Value, Setting>, 'id' | 'value' | 'setting'>,
  now: number,
): void {
  const { stamp = [], settingAt = 0 } = stored ?? {};
  table.put(db, {
    id,
    value,
    stamp: stored && isSame(stored.value, value) ? stamp : afterEdit(stamp, db.writer, now),
    setting,
    settingAt: stored && isSame(stored.setting, setting) ? settingAt : Math.max(now, settingAt + 1),
  });
}

/** The value that an item had before an edit from another computer replaced it. */
export interface Version {
  id: string;
  of: ItemKind;
  itemId: string;
  value: unknown;
}

export const putVersion = (db: Connection, { id, of, itemId, value }: Version): void =>
  db.run('REPLACE INTO versions VALUES (?, ?, ?, ?)', id, of, itemId, JSON.stringify(value));

/** Puts a value that is about to be replaced into Recently deleted. Every computer gives that version the same id. */
export function keepVersion(
  db: Connection,
  table: ItemTable,
  { id: itemId, value, stamp }: Item,
  now: number,
): void {
  if (table.isBlank?.(value)) return;
  const packId = packIdIn(itemId);
  const id = (packId ? `${packId}/` : '') + digestOf([table.kind, packId && itemId, value, stamp[0]]);
  if (findMark(db, { kind: 'version', id })) return;
  putVersion(db, { id, of: table.kind, itemId, value });
  markDeleted(db, { kind: 'version', id }, now);
}

/**
 * Applies only the fields that a screen changed, from `was` to `typed`. The screen may be out of date, so `overwrites`
 * says whether someone else has changed one of those same fields meanwhile.
 */
export function withEditedFields<T extends object>(
  stored: T,
  was: T,
  typed: T,
): { edited: T; overwrites: boolean } {
  const fields = (Object.keys({ ...was, ...typed }) as (keyof T)[]).filter(
    (field) => !isSame(was[field], typed[field]),
  );
  return {
    edited: { ...stored, ...Object.fromEntries(fields.map((field) => [field, typed[field]])) },
    overwrites: fields.some(
      (field) => !isSame(stored[field], was[field]) && !isSame(stored[field], typed[field]),
    ),
  };
}
