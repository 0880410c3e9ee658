// Formats 1 and 2 kept no stamps, and gave a question a different id on each computer. This file makes stamps and ids
// from the content. So two computers that hold the same thing agree about it, although each migrates by itself.
import type { Item } from '../sql/items';
import { digestOf } from '../sql/json';
import type { Stamp } from '../sql/stamps';

/** `at` need not be a real time. It only has to put the versions of one thing in order. */
export const firstStampOf = (value: unknown, at: number): Stamp => [[digestOf(value), at]];

export const firstItemOf = <Value, Setting>(
  id: string,
  value: Value,
  setting: Setting,
  at = 0,
): Item<Value, Setting> => ({
  id,
  value,
  stamp: firstStampOf(value, at),
  setting,
  settingAt: at,
});

/** Gives a function that names each question of one pack in turn. Questions with the same text are numbered. */
export function questionNamer(): (text: string) => string {
  const counts = new Map<string, number>();
  return (text) => {
    const count = (counts.get(text) ?? 0) + 1;
    counts.set(text, count);
    return `${digestOf(text)}-${count}`;
  };
}
