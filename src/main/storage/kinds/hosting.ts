import * as v from 'valibot';
import type { Team } from '../../../engine/hosting/options';
import type { PrizeList } from '../../../engine/hosting/prize-lists';
import { HostedGameSchema, type HostedGame } from '../../../engine/hosting/record';
import { isOver, replayHosted } from '../../../engine/hosting/rules';
import { dateAt } from '../../../messages/figures';
import { subjectOf } from '../../../messages/hosted-subject';
import { message, type Message } from '../../../messages/message';
import { parseJson } from '../json-text';
import type { Connection } from '../sql/connection';
import { PeopleSchema, PLAN, PLAN_ID, type People } from '../sql/host-plan';
import { editItem, findItem, putVersion, type Item } from '../sql/items';
import { parseAs } from '../sql/json';
import { PRIZE_LISTS, prizeLists } from '../sql/prize-lists';
import { labelOfDamagedShow, mergeShow, type ShowRow } from '../sql/shows';
import { itemKind, labelIn, numberDuplicateNames } from './item-kind';
import type { StoredKind } from './stored-kind';
import { eraseVersionsOf, versionsOf } from './versions';

type Replace = (name: string) => string;

/** An erased pupil keeps their place in a past show, so that it replays. */
const NO_NAME = '?';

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

function peopleWith({ names, teams, contestant }: People, replace: Replace): People {
  const listed = (all: string[]): string[] => all.map(replace).filter(Boolean);
  return {
    names: listed(names),
    teams: teams.map(({ name, members }) => ({ name: replace(name), members: listed(members) })),
    contestant: replace(contestant),
  };
}

export const CLASS_LIST: StoredKind = {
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

const labelOfShow = ({ playedAt, record }: HostedGame): Message =>
  message('item.show', { subject: subjectOf(record.options), date: dateAt(playedAt) });

function showWith(game: HostedGame, replace: Replace): HostedGame {
  const named = (name: string): string => name && (replace(name) || NO_NAME);
  const teams = game.record.teams.map(({ name, members }): Team => ({
    name: named(name),
    members: members.map(named),
  }));
  return { ...game, record: { ...game.record, teams, names: game.record.names.map(named) } };
}

function replaceNamesInShows(db: Connection, replace: Replace): void {
  for (const { id, game } of db.all<{ id: string; game: string }>('SELECT id, game FROM hosted_games')) {
    const show = parseAs(HostedGameSchema, game);
    // In a damaged row, any quoted text may be a name.
    const text = show
      ? JSON.stringify(showWith(show, replace))
      : game.replace(/"([^",:[\]]+)"/g, (_quoted, name: string) => `"${replace(name) || NO_NAME}"`);
    if (text !== game) db.run('UPDATE hosted_games SET game = ? WHERE id = ?', text, id);
  }
}

export const SHOW: StoredKind<HostedGame> = {
  name: 'show',
  tables: ['hosted_games'],
  schema: HostedGameSchema,
  read: (db) =>
    db
      .each<ShowRow>('SELECT * FROM hosted_games ORDER BY played_at, rowid')
      .map((row) => ({ record: parseJson(row.game), label: () => labelOfDamagedShow(row) })),
  merge(context, game) {
    const [key, label] = [{ kind: 'show', id: game.id } as const, () => labelOfShow(game)];
    const state = replayHosted(game.record);
    if (!state.ok) return context.leaveOut(message('leftOut.damaged', { item: label() }));
    if (!context.admit(key, label)) return;
    const outcome = mergeShow(context.db, game, isOver(state.value), context.now);
    if (outcome !== 'same') context.note(outcome, key, label);
  },
  trash: {
    labelOf(db, id) {
      const row = db.get<ShowRow>('SELECT * FROM hosted_games WHERE id = ?', id);
      const game = parseAs(HostedGameSchema, row?.game);
      return game ? labelOfShow(game) : row && labelOfDamagedShow(row);
    },
    erase: (db, id) => db.run('DELETE FROM hosted_games WHERE id = ?', id),
  },
  replaceNames: replaceNamesInShows,
};
