/** Groups things by a key, in the order of each key's first appearance. Node 20, which runs the engine too, has no `Map.groupBy`. */
export function groupsOf<Thing>(things: readonly Thing[], keyOf: (thing: Thing) => unknown): Thing[][] {
  const groups = new Map<unknown, Thing[]>();
  for (const thing of things) {
    const key = keyOf(thing);
    if (!groups.get(key)?.push(thing)) groups.set(key, [thing]);
  }
  return [...groups.values()];
}
