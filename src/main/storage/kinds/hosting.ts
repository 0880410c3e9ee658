// How the host's boards, ladders and set-up are exported, merged and erased.
import * as v from 'valibot';
import type { PrizeList } from '../../../engine/hosting/prize-lists';
import { PeopleSchema, PLAN, PLAN_ID, type People } from '../sql/host-plan';
import { editItem, findItem, putVersion, type Item } from '../sql/items';
import { PRIZE_LISTS, prizeLists } from '../sql/prize-lists';
import { itemKind, labelIn, numberDuplicateNames } from './item-kind';
import type { StoredKind } from './stored-kind';
import { eraseVersionsOf, versionsOf } from './versions';

type Replace = (name: string) => string;

export const PRIZE_LIST: StoredKind<Item<PrizeList, null>> = {
  ...itemKind(PRIZE_LISTS),
  tables: ['prize_lists'],
  trash: {
    labelOf: labelIn(PRIZE_LISTS),
    erase(db, id, now) {
      db.run('DELETE FROM prize_lists WHERE id = ?', id);
      eraseVersionsOf(db, 'prizeList', id, now);
    },
    reconcile(db, ids, now) {
      for (const lists of Map.groupBy(prizeLists(db), ({ kind }) => kind).values())
        numberDuplicateNames(db, PRIZE_LISTS, ids, now, {
          live: lists,
          renamed: (list, name) => ({ ...list, name }),
        });
    },
  },
  replaceNames: null,
};

const peopleWith = (people: People, replace: Replace): People => ({
  ...people,
  teams: people.teams.map((team) => ({ ...team, name: replace(team.name) })),
  contestant: replace(people.contestant),
});

export const HOST_PLAN: StoredKind = {
  ...itemKind(PLAN),
  tables: ['host_plan'],
  trash: null,
  replaceNames(db, replace, now) {
    const plan = findItem(db, PLAN, PLAN_ID);
    const changed = plan && { ...plan, value: peopleWith(plan.value, replace) };
    if (changed && now === null) PLAN.put(db, changed);
    else if (changed && now !== null) editItem(db, PLAN, plan, changed, now);
    for (const version of versionsOf(db, 'plan', PLAN_ID))
      if (v.is(PeopleSchema, version.value))
        putVersion(db, { ...version, value: peopleWith(version.value, replace) });
  },
};
