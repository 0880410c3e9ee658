// Works out from the stored games how far a night of Play together has got.

import type { Lobby } from '../../contract/replies';
import type { Night, Turn } from '../../engine/night/night';
import type { Player } from '../../engine/records/player';
import { isFinished, type FinishedGame, type SavedGame } from '../../engine/records/saved-game';
import type { Connection } from '../storage/sql/connection';
import { findGame } from '../storage/sql/games';
import { findNight } from '../storage/sql/night';
import { findPlayer } from '../storage/sql/players';
import { leadsToBanker, secondHalfOf } from './double-bill';

/** How far a turn has got. */
export interface TurnSoFar {
  turn: Turn;
  player: Player;
  /** The turn's game, or its double bill's first half. */
  begun: SavedGame | undefined;
  /** The game whose winnings count, once the turn is over. */
  last: FinishedGame | undefined;
}

/** A deleted player's turn is left out. It comes back if they are restored. */
export const turnsSoFar = (db: Connection, { turns }: Night): TurnSoFar[] =>
  turns.flatMap((turn) => {
    const player = findPlayer(db, turn.playerId);
    if (!player) return [];
    const begun = turn.gameId ? findGame(db, turn.gameId) : undefined;
    const latest = begun && leadsToBanker(begun) ? findGame(db, secondHalfOf(begun).id) : begun;
    return { turn, player, begun, last: latest && isFinished(latest) ? latest : undefined };
  });

/** What Home says about an unfinished night. */
export function unfinishedNight(db: Connection): Lobby['night'] {
  const night = findNight(db);
  if (!night || night.phase === 'over') return null;
  const turns = turnsSoFar(db, night).filter(({ turn, last }) => last ?? !turn.isSittingOut);
  const played = turns.filter(({ last }) => last).length;
  return turns.length > 0 ? { id: night.id, show: night.plan.show, played, players: turns.length } : null;
}
