// The latest night of Play together. It belongs to the people around this computer, so it is never exported. Its games
// are, like any others.
import type { Lobby } from '../../../contract/replies';
import { NightSchema, type Night, type Turn } from '../../../engine/night/night';
import type { Player } from '../../../engine/records/player';
import { isFinished, type FinishedGame, type SavedGame } from '../../../engine/records/saved-game';
import type { Connection } from './connection';
import { findGame } from './games';
import { parseAs } from './json';
import { findPlayer } from './players';

export const findNight = (db: Connection): Night | undefined =>
  parseAs(NightSchema, db.get<{ night: string }>('SELECT night FROM latest_night')?.night);

export const putNight = (db: Connection, night: Night): void =>
  db.run('REPLACE INTO latest_night VALUES (1, ?)', JSON.stringify(night));

/** How far a turn has got. */
export interface TurnSoFar {
  turn: Turn;
  player: Player;
  open: SavedGame | undefined;
  finished: FinishedGame[];
  /** The game whose winnings count, once the turn is over. */
  last: FinishedGame | undefined;
}

/** A deleted player's turn is left out. It comes back if they are restored. */
export const turnsSoFar = (db: Connection, { turns, plan }: Night): TurnSoFar[] =>
  turns.flatMap((turn) => {
    const player = findPlayer(db, turn.playerId);
    if (!player) return [];
    const games = turn.gameIds.flatMap((id) => findGame(db, id) ?? []);
    const finished = games.filter(isFinished);
    const last = finished[plan.show === 'bill' ? 1 : 0];
    return { turn, player, open: games.find((game) => !isFinished(game)), finished, last };
  });

/** What Home says about an unfinished night. */
export function unfinishedNight(db: Connection): Lobby['night'] {
  const night = findNight(db);
  if (!night || night.phase === 'over') return null;
  const turns = turnsSoFar(db, night).filter(({ turn, last }) => last ?? !turn.isSittingOut);
  const played = turns.filter(({ last }) => last).length;
  return turns.length > 0 ? { id: night.id, show: night.plan.show, played, players: turns.length } : null;
}
