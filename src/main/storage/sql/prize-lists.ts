import * as v from 'valibot';
import { PrizeListSchema, type PrizeList } from '../../../engine/hosting/prize-lists';
import { IdSchema } from '../../../engine/records/id';
import { message } from '../../../messages/message';
import { parseJson } from '../json-text';
import type { Connection } from './connection';
import { isErased } from './deletions';
import {
  editItem,
  findItem,
  itemSchema,
  keepVersion,
  stampsIn,
  withEditedFields,
  type ItemTable,
  type StampColumns,
} from './items';
import { parseAs } from './json';

type Row = StampColumns & { id: string; list: string };

export const PRIZE_LISTS: ItemTable<PrizeList, null> = {
  kind: 'prizeList',
  schema: itemSchema(IdSchema, PrizeListSchema, v.null()),
  rows: (db, id) =>
    (id === undefined
      ? db.all<Row>('SELECT * FROM prize_lists ORDER BY rowid')
      : db.all<Row>('SELECT * FROM prize_lists WHERE id = ?', id)
    ).map((row) => ({ id: row.id, value: parseJson(row.list), setting: null, ...stampsIn(row) })),
  put: (db, { id, value, stamp }) =>
    db.run(
      `INSERT INTO prize_lists (id, list, stamp) VALUES (?, ?, ?)
       ON CONFLICT DO UPDATE SET list = excluded.list, stamp = excluded.stamp`,
      ...[id, JSON.stringify(value), JSON.stringify(stamp)],
    ),
  labelOf: (_db, { value: { kind, name } }) => message(`item.${kind}`, { name }),
  labelOfDamaged: () => message('item.prizeList'),
};

/** Lists the boards and ladders, in the order in which they were made. */
export const prizeLists = (db: Connection): PrizeList[] =>
  db.all<Row>('SELECT list FROM live_prize_lists ORDER BY position').flatMap((row) => {
    const list = parseAs(PrizeListSchema, row.list);
    if (!list) db.onUnreadable(message('item.prizeList'));
    return list ?? [];
  });

/** Stores a board or a ladder. `was` is the list as its editor opened it, and is undefined for a new list. */
export function editPrizeList(
  db: Connection,
  was: PrizeList | undefined,
  list: PrizeList,
  now: number,
): void {
  const { id } = list;
  if (isErased(db, { kind: 'prizeList', id })) return;
  const stored = findItem(db, PRIZE_LISTS, id);
  const { edited, overwrites } = withEditedFields(stored?.value ?? list, was ?? stored?.value ?? list, list);
  if (stored && overwrites) keepVersion(db, PRIZE_LISTS, stored, now);
  editItem(db, PRIZE_LISTS, stored, { id, value: edited, setting: null }, now);
}
