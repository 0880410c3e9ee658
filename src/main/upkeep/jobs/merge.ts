import * as v from 'valibot';
import { newPlayer, PlayerSchema } from '../../../engine/records/player';
import { winningsOf } from '../../../engine/records/record';
import { CountSchema } from '../../../engine/records/id';
import { isFinished, MomentSchema, type SavedGame } from '../../../engine/records/saved-game';
import { dateAt } from '../../../messages/figures';
import { message, type Message } from '../../../messages/message';
import { momentAt } from '../../clock';
import type { Connection } from '../../storage/sql/connection';
import { AnyGameSchema, saveGame } from '../../storage/sql/games';
import { addPlayer, findPlayer } from '../../storage/sql/players';

/** As they were found in an export or in format 1's files: any of them may be unsound. */
export type Records = Record<'players' | GameList, unknown[]>;

/** Finished games come first, so that nothing that is over is taken for open. */
const GAME_LISTS = ['history', 'abandoned', 'openGames'] as const;
type GameList = (typeof GAME_LISTS)[number];

export interface Merged {
  players: number;
  games: number;
  /** Games that were here, and have been played further. */
  longer: number;
  leftOut: Message[];
}

const AnswerTimesSchema = v.object({
  answered: v.array(v.object({ turn: CountSchema, ...MomentSchema.entries })),
});

/** Whether the moves are legal, and end the game exactly when, and with what, the game says. */
function replaysAsStored(game: SavedGame): boolean {
  // A pack game with no questions in it would be over before its first move.
  if (isFinished(game) && game.record.moves.length === 0) return false;
  const winnings = winningsOf(game.record);
  return winnings.ok && winnings.value === (isFinished(game) ? game.winnings : null);
}

const playedAt = (game: SavedGame): number => (isFinished(game) ? game.finishedAt : game.startedAt);

/** Adds every sound record, and says which were not. A game whose player is lost gets one called `defaultName`. */
export function mergeRecords(
  db: Connection,
  records: Records,
  defaultName: string,
  onProgress: (share: number) => void,
): Merged {
  const merged: Merged = { players: 0, games: 0, longer: 0, leftOut: [] };
  records.players.forEach((item, index) => {
    const player = v.safeParse(PlayerSchema, item);
    if (player.success) merged.players += Number(addPlayer(db, player.output));
    else merged.leftOut.push(message('leftOut.player', { number: index + 1 }));
  });

  const items = GAME_LISTS.flatMap((list) => records[list].map((item) => ({ list, item })));
  items.forEach(({ list, item }, index) => {
    onProgress(index / items.length);
    const parsed = v.safeParse(AnyGameSchema, item);
    if (!parsed.success)
      return void merged.leftOut.push(message('leftOut.unreadable', { number: index + 1 }));
    const game = parsed.output;
    if (!replaysAsStored(game)) {
      const [name, show] = [
        findPlayer(db, game.playerId)?.name ?? defaultName,
        message(`${game.record.show}.name`),
      ];
      return void merged.leftOut.push(
        message('leftOut.wrongResult', { name, show, date: dateAt(playedAt(game)) }),
      );
    }
    merged.players += Number(addPlayer(db, newPlayer(game.playerId, defaultName)));
    // Format 1 kept no time for an answer. The game's own time, a millisecond a move, keeps them in order.
    const answered = v.is(AnswerTimesSchema, item) ? item.answered : [];
    const outcome = saveGame(
      db,
      game,
      list === 'abandoned' ? 'abandoned' : 'open',
      (turn) => answered.find((answer) => answer.turn === turn) ?? momentAt(playedAt(game) + turn),
    );
    if (outcome !== 'same') merged[outcome === 'added' ? 'games' : 'longer']++;
  });
  return merged;
}
