import { LETTERS } from '../../engine/questions/question';

const CHOICES = LETTERS.length;

/**
 * Chooses the three things whose answers are offered as wrong choices, from a list in which neighbours are alike. The
 * list is cut into fours, and each thing gets the rest of its four. So the same choices are shown whichever of them is
 * right, and they give nothing away. Where a four lacks different answers, the nearest others fill it, and then `spare`.
 */
export function nearNeighbours<Thing>(
  things: readonly Thing[],
  index: number,
  answerOf: (thing: Thing) => string,
  spare: readonly Thing[] = [],
): Thing[] {
  const fourOf = (place: number): number => Math.floor(place / CHOICES);
  const distanceTo = (place: number): number => {
    if (place === index) return -1;
    return fourOf(place) === fourOf(index) ? 0 : Math.abs(place - index);
  };
  const nearestFirst = things
    .map((thing, place) => ({ thing, distance: distanceTo(place) }))
    .sort((a, b) => a.distance - b.distance)
    .map(({ thing }) => thing);
  const chosen = new Map<string, Thing>();
  for (const thing of [...nearestFirst, ...spare]) {
    if (chosen.size === CHOICES) break;
    if (!chosen.has(answerOf(thing))) chosen.set(answerOf(thing), thing);
  }
  return [...chosen.values()].slice(1);
}
