// How classes are exported, merged, deleted and erased.
import type { Lesson } from '../../../engine/hosting/plan';
import { withPupilIds } from '../../../engine/records/class-teams';
import type { SchoolClass } from '../../../engine/records/school-class';
import { CLASSES, liveClasses } from '../sql/classes';
import type { Item } from '../sql/items';
import { numberNamesakes } from '../sql/player-names';
import { itemKind, labelIn, mergeItem, numberDuplicateNames } from './item-kind';
import type { StoredKind } from './stored-kind';
import { eraseVersionsOf } from './versions';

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
    erase(db, id, now) {
      db.run('DELETE FROM classes WHERE id = ?', id);
      eraseVersionsOf(db, 'class', id, now);
    },
    reconcile(db, ids, now) {
      numberDuplicateNames(db, CLASSES, ids, now, {
        live: liveClasses(db),
        renamed: (schoolClass, name) => ({ ...schoolClass, name }),
      });
      numberNamesakes(db, [], now);
    },
  },
  replaceNames: null,
};
