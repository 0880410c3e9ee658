// How classes are exported, merged, deleted and erased.
import type { Lesson } from '../../../engine/hosting/plan';
import { withPupilIds } from '../../../engine/classes/class-teams';
import type { SchoolClass } from '../../../engine/classes/school-class';
import { deleteClass, restoreNeededPupils } from '../sql/class-deletion';
import { CLASSES, liveClasses } from '../sql/classes';
import type { Item } from '../sql/items';
import { numberNamesakes } from '../sql/player-names';
import { teamWithout } from './hosting';
import { itemKind, labelIn, mergeItem, numberDuplicateNames } from './item-kind';
import type { StoredKind } from './stored-kind';
import { eraseVersionsOf, rewriteValues } from './versions';

export const CLASS: StoredKind<Item<SchoolClass, Lesson | null>> = {
  ...itemKind(CLASSES),
  tables: ['classes'],
  merge: (context, item) =>
    mergeItem(context, CLASSES, {
      ...item,
      value: withPupilIds(item.value, (id) => context.playerIdFor(id)),
    }),
  trash: {
    labelOf: labelIn(CLASSES),
    delete: deleteClass,
    erase(db, id, now) {
      db.run('DELETE FROM classes WHERE id = ?', id);
      eraseVersionsOf(db, 'class', id, now);
    },
    reconcile(db, ids, now) {
      numberDuplicateNames(db, CLASSES, ids, now, {
        live: liveClasses(db),
        renamed: (schoolClass, name) => ({ ...schoolClass, name }),
      });
      restoreNeededPupils(db, now);
      numberNamesakes(db, [], now);
    },
  },
  replaceNames: (db, forgotten, now) =>
    rewriteValues(
      db,
      CLASSES,
      (value) => ({ ...value, teams: value.teams.map((team) => teamWithout(team, forgotten)) }),
      now,
    ),
};
