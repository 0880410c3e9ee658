// How the host's boards, ladders and set-up are exported, merged and erased.
import type { Team } from '../../../engine/hosting/plan';
import type { PrizeList } from '../../../engine/hosting/prize-lists';
import { PLAN, type Written } from '../sql/host-plan';
import type { Item } from '../sql/items';
import { PRIZE_LISTS, prizeLists } from '../sql/prize-lists';
import { itemKind, labelIn, numberDuplicateNames } from './item-kind';
import type { Forgotten, StoredKind } from './stored-kind';
import { eraseVersionsOf, rewriteValues } from './versions';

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

/** A team that is called by an erased player's name loses it, and its emblem, which may be their photograph. */
export const teamWithout = <Named extends Team>(team: Named, forgotten: Forgotten): Named =>
  forgotten.hasName(team.name) ? { ...team, name: '', emblem: undefined } : team;

const writtenWithout = (written: Written, forgotten: Forgotten): Written => ({
  ...written,
  teams: written.teams.map((team) => teamWithout(team, forgotten)),
  ...(forgotten.hasName(written.contestant) && { contestant: '', contestantEmblem: undefined }),
});

export const HOST_PLAN: StoredKind = {
  ...itemKind(PLAN),
  tables: ['host_plan'],
  trash: null,
  replaceNames: (db, forgotten, now) =>
    rewriteValues(db, PLAN, (written) => writtenWithout(written, forgotten), now),
};
