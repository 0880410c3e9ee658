// Pairs a file's new players with the players here who have their names. Several can have one name, in different
// classes, so each player is in at most one pair: otherwise two Emmas could be made into one.
import type { MergeReport } from '../../../contract/data';
import { foldedName } from '../../../engine/records/player';
import { liveClasses, nameOfClass, type StoredClass } from '../sql/classes';
import type { Connection } from '../sql/connection';

export interface PlayerInClasses {
  id: string;
  name: string;
  classes: StoredClass[];
}

export function playersInClasses(db: Connection): PlayerInClasses[] {
  const classes = liveClasses(db);
  return db
    .all<{ id: string; name: string }>('SELECT id, name FROM live_players ORDER BY number')
    .map(({ id, name }) => ({ id, name, classes: classes.filter(({ pupilIds }) => pupilIds.includes(id)) }));
}

type Likeness = (theirs: PlayerInClasses, ours: PlayerInClasses) => boolean;

/** The reasons to take two namesakes for one person, with the best first. */
const LIKENESSES: Likeness[] = [
  (theirs, ours) => theirs.classes.some(({ id }) => ours.classes.some((each) => each.id === id)),
  (theirs, ours) =>
    theirs.classes.some(({ name }) =>
      ours.classes.some((each) => foldedName(each.name) === foldedName(name)),
    ),
  (theirs, ours) => theirs.classes.length + ours.classes.length === 0,
  (theirs, ours) => theirs.classes.length === 0 || ours.classes.length === 0,
  () => true,
];

export function pairNamesakes(
  newcomers: readonly PlayerInClasses[],
  here: readonly PlayerInClasses[],
): MergeReport['namesakes'] {
  const unpaired = Map.groupBy(here, ({ name }) => foldedName(name));
  const partners = new Map<PlayerInClasses, PlayerInClasses>();
  for (const isLike of LIKENESSES) {
    for (const theirs of newcomers.filter((each) => !partners.has(each))) {
      const candidates = unpaired.get(foldedName(theirs.name)) ?? [];
      const at = candidates.findIndex((ours) => isLike(theirs, ours));
      for (const ours of at < 0 ? [] : candidates.splice(at, 1)) partners.set(theirs, ours);
    }
  }
  return newcomers.flatMap((theirs) => {
    const [{ id, name }, ours] = [theirs, partners.get(theirs)];
    if (!ours) return [];
    return {
      id,
      hereId: ours.id,
      name,
      classes: theirs.classes.map(nameOfClass),
      hereClasses: ours.classes.map(nameOfClass),
    };
  });
}
