// How the host's boards, ladders, class list and shows are exported, merged and erased.
import * as v from 'valibot';
import { HostedEventSchema } from '../../../engine/hosting/events';
import type { PrizeList } from '../../../engine/hosting/prize-lists';
import { HostedGameSchema, HostedStartSchema, type HostedGame } from '../../../engine/hosting/record';
import type { Person, Seat } from '../../../engine/hosting/seat';
import { isOver, replayHosted } from '../../../engine/hosting/rules';
import { dateAt } from '../../../messages/figures';
import { subjectOf } from '../../../messages/hosted-subject';
import { message, type Message } from '../../../messages/message';
import type { Connection } from '../sql/connection';
import { PeopleSchema, PLAN, PLAN_ID, type People } from '../sql/host-plan';
import { editItem, findItem, putVersion, type Item } from '../sql/items';
import { parseAs } from '../sql/json';
import { PRIZE_LISTS, prizeLists } from '../sql/prize-lists';
import {
  eraseShow,
  findShowRow,
  isWhole,
  labelOfDamagedShow,
  mergeShow,
  readShow,
  type ShowRow,
} from '../sql/shows';
import { itemKind, labelIn, numberDuplicateNames } from './item-kind';
import type { StoredKind } from './stored-kind';
import { eraseVersionsOf, versionsOf } from './versions';

type Replace = (name: string) => string;

/** An erased pupil keeps their place in a past show under this name, so that the show still replays. */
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

const peopleWith = (people: People, replace: Replace): People => ({
  ...people,
  teams: people.teams.map((team) => ({ ...team, name: replace(team.name) })),
  contestant: replace(people.contestant),
});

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

/** Replaces the names in one column of JSON text. `rename` is given each value that is not damaged. */
function replaceNamesInJson<Value>(
  text: string,
  schema: v.GenericSchema<unknown, Value>,
  rename: (value: Value) => Value,
  replace: Replace,
): string {
  const value = parseAs(schema, text);
  // In a damaged row, any quoted text may be a name.
  return value
    ? JSON.stringify(rename(value))
    : text.replace(/"([^",:[\]]+)"/g, (_quoted, name: string) => `"${replace(name) || NO_NAME}"`);
}

function replaceNamesInShows(db: Connection, replace: Replace): void {
  const named = (name: string): string => name && (replace(name) || NO_NAME);
  const person = <Named extends Person>(each: Named): Named => ({ ...each, name: named(each.name) });
  const renamed = (seat: Seat): Seat => ({
    ...seat,
    name: named(seat.name),
    members: seat.members.map(person),
  });
  for (const row of db.all<ShowRow>('SELECT * FROM hosted_games')) {
    const text = replaceNamesInJson(
      row.start,
      HostedStartSchema,
      (start) => ({ ...start, seats: start.seats.map(renamed), pupils: start.pupils.map(person) }),
      replace,
    );
    if (text !== row.start) db.run('UPDATE hosted_games SET start = ? WHERE id = ?', text, row.id);
  }
  // Only a join holds names. A damaged event may be a join, so this leaves out just the events that say otherwise.
  const sql = `SELECT * FROM hosted_events WHERE event NOT LIKE '{"by":"host"%' AND event NOT LIKE '{"by":"seat"%'`;
  for (const row of db.all<{ show_id: string; number: number; event: string }>(sql)) {
    const text = replaceNamesInJson(
      row.event,
      HostedEventSchema,
      (event) => (event.by === 'door' ? { ...event, joined: renamed(event.joined) } : event),
      replace,
    );
    if (text !== row.event)
      db.run(
        'UPDATE hosted_events SET event = ? WHERE show_id = ? AND number = ?',
        text,
        row.show_id,
        row.number,
      );
  }
}

export const SHOW: StoredKind<HostedGame> = {
  name: 'show',
  tables: ['hosted_games', 'hosted_events'],
  schema: HostedGameSchema,
  *read(db) {
    for (const row of db.each<ShowRow>('SELECT * FROM hosted_games ORDER BY played_at, rowid')) {
      const [game, label] = [readShow(db, row), () => labelOfDamagedShow(row)];
      if (game) yield { record: game, label };
      // A show with a damaged event travels up to that event, and is also named as damaged.
      if (!isWhole(row, game)) yield { record: null, label };
    }
  },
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
      const row = findShowRow(db, id);
      const game = row && readShow(db, row);
      return game ? labelOfShow(game) : row && labelOfDamagedShow(row);
    },
    erase: eraseShow,
  },
  replaceNames: replaceNamesInShows,
};
