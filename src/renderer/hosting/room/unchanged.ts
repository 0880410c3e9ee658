const isObject = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null;

/**
 * Gives a value equal to `next`, in which each part that has not changed is the object from `before`. Phones bring several
 * views a second. With this, only what they changed is drawn again, and no animation starts over.
 */
export function keepUnchanged<T>(before: unknown, next: T): T {
  if (!isObject(before) || !isObject(next) || Array.isArray(before) !== Array.isArray(next)) return next;
  const parts = Object.entries(next).map(([key, part]) => [key, keepUnchanged(before[key], part)] as const);
  const isSame =
    parts.length === Object.keys(before).length &&
    parts.every(([key, part]) => key in before && part === before[key]);
  if (isSame) return before as T;
  return (Array.isArray(next) ? parts.map(([, part]) => part) : Object.fromEntries(parts)) as T;
}
