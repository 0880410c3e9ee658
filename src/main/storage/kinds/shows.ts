// How hosted shows are exported, merged and erased.
import { HostedGameSchema, type HostedGame } from '../../../engine/hosting/record';
import { replayHosted } from '../../../engine/hosting/rules';
import { isOver } from '../../../engine/hosting/state';
import { dateAndTimeOf, nameOfShow } from '../../../messages/hosted-subject';
import { message, type Message } from '../../../messages/message';
import {
  eraseShow,
  findShowRow,
  isWhole,
  labelOfDamagedShow,
  mergeShow,
  readShow,
  type ShowRow,
} from '../sql/shows';
import { replaceNamesInShows, withPlayerIds } from './show-people';
import { countShow } from '../sql/show-answers';
import type { StoredKind } from './stored-kind';

const labelOfShow = (game: HostedGame): Message =>
  message('item.show', { subject: nameOfShow(game.record), date: dateAndTimeOf(game) });

export const SHOW: StoredKind<HostedGame> = {
  name: 'show',
  tables: ['hosted_games', 'hosted_events', 'counted_shows', 'show_totals'],
  schema: HostedGameSchema,
  *read(db) {
    for (const row of db.each<ShowRow>('SELECT * FROM hosted_games ORDER BY played_at, rowid')) {
      const [game, label] = [readShow(db, row), () => labelOfDamagedShow(row)];
      if (game) yield { record: game, label };
      // A show with a damaged event travels up to that event, and is also named as damaged.
      if (!isWhole(row, game)) yield { record: null, label };
    }
  },
  merge(context, theirs) {
    const game = { ...theirs, record: withPlayerIds(theirs.record, (id) => context.playerIdFor(id)) };
    const [key, label] = [{ kind: 'show', id: game.id } as const, () => labelOfShow(game)];
    const state = replayHosted(game.record);
    if (!state.ok) return context.leaveOut(message('leftOut.damaged', { item: label() }));
    context.shows.addCopy(game.id, state.value);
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
    recount: countShow,
  },
  replaceNames: replaceNamesInShows,
};
