// What all items (things that can be edited) share: how they are read, and how two versions of one are merged.
import type { Connection } from '../sql/connection';
import { isSame } from '../sql/json';
import { editItem, findItem, keepVersion, parseItem, type Item, type ItemTable } from '../sql/items';
import { isLater, joinStamps, includesEditOf } from '../sql/stamps';
import type { Message } from '../../../messages/message';
import { distinctName } from '../../../engine/records/player';
import type { StoredKind, MergeContext } from './stored-kind';

/**
 * Chooses between two versions that were edited independently, and returns true to keep ours. A blank one loses, and
 * otherwise the later one wins.
 */
function isBetter(table: ItemTable, ours: Item, theirs: Item): boolean {
  const [isOursBlank, isTheirsBlank] = [table.isBlank?.(ours.value), table.isBlank?.(theirs.value)];
  return isOursBlank === isTheirsBlank ? !isLater(theirs.stamp, ours.stamp) : !isOursBlank;
}

function withLaterSetting(item: Item, a: Item, b: Item): Item {
  const isBLater =
    a.settingAt === b.settingAt
      ? JSON.stringify(b.setting) > JSON.stringify(a.setting)
      : b.settingAt > a.settingAt;
  const { setting, settingAt } = isBLater ? b : a;
  return { ...item, setting, settingAt };
}

/** The later edit wins. If both sides changed the value, the other version goes to Recently deleted. */
export function mergeItem(context: MergeContext, table: ItemTable, theirs: Item): void {
  const { db, now } = context;
  const key = { kind: table.kind, id: theirs.id };
  if (key.kind !== 'plan' && !context.admit({ kind: key.kind, id: key.id }, () => table.labelOf(db, theirs)))
    return;
  const ours = findItem(db, table, theirs.id);
  if (!ours) {
    table.put(db, theirs);
    if (key.kind !== 'plan' || !table.isBlank?.(theirs.value))
      context.note('added', key, () => table.labelOf(db, theirs));
    return;
  }
  const [weKnow, theyKnow] = [
    includesEditOf(ours.stamp, theirs.stamp),
    includesEditOf(theirs.stamp, ours.stamp),
  ];
  const isConcurrent = weKnow === theyKnow;
  const keepsOurs = isConcurrent ? isBetter(table, ours, theirs) : weKnow;
  const [kept, other] = keepsOurs ? [ours, theirs] : [theirs, ours];
  const stamp = isConcurrent ? joinStamps(kept.stamp, other.stamp) : kept.stamp;
  const merged = withLaterSetting({ ...kept, stamp }, ours, theirs);
  if (!isSame(merged, ours)) table.put(db, merged);

  const label = (): Message => table.labelOf(db, merged);
  if (isConcurrent && !isSame(ours.value, theirs.value) && !table.isBlank?.(other.value)) {
    keepVersion(db, table, other, now);
    context.note('replaced', key, label);
  } else if (!isSame(merged.value, ours.value)) context.note('updated', key, label);
}

export const itemKind = <Value, Setting>(
  table: ItemTable<Value, Setting>,
): Pick<StoredKind<Item<Value, Setting>>, 'name' | 'schema' | 'read' | 'merge'> => ({
  name: table.kind,
  schema: table.schema,
  *read(db) {
    for (const record of table.rows(db)) yield { record, label: () => table.labelOfDamaged(db, record) };
  },
  merge: (context, item) => mergeItem(context, table, item),
});

export const labelIn =
  (table: ItemTable) =>
  (db: Connection, id: string): Message | undefined => {
    const [row] = [...table.rows(db, id)];
    const item = row && parseItem(table, row);
    return item ? table.labelOf(db, item) : row && table.labelOfDamaged(db, row);
  };

/**
 * Adds a number to the name of each given item that shares its name with another. This counts as an ordinary edit, so
 * the next export carries it back, and both computers end with the same names.
 */
export function numberDuplicateNames<Value, Setting>(
  db: Connection,
  table: ItemTable<Value, Setting>,
  ids: string[],
  now: number,
  naming: { live: { id: string; name: string }[]; renamed(value: Value, name: string): Value },
): void {
  const { live } = naming;
  for (const id of ids.toReversed()) {
    const [named, item] = [live.find((each) => each.id === id), findItem(db, table, id)];
    if (!named?.name.trim() || !item) continue;
    named.name = distinctName(
      named.name,
      live.filter((other) => other !== named),
    );
    editItem(db, table, item, { ...item, value: naming.renamed(item.value, named.name) }, now);
  }
}
