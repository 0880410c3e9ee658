import { newRecord, viewOf, winningsOf, withMove } from './record';
import type { Setup } from './setup';
import { present, unwrap } from '../result';
import type { FinishedGame, SavedGame } from './saved-game';

export const DEAL_TV: Setup = { show: 'deal', options: { banker: 'tv' } };

export const openGame = (id: string, playerId: string, seed = 1, setup: Setup = DEAL_TV): SavedGame => ({
  id,
  playerId,
  origin: { kind: 'random' },
  startedAt: 1_790_000_000_000 + seed * 60_000,
  playingMs: 30_000,
  record: newRecord(setup, seed),
});

/** A real game that is played to its end, with the first legal move at each turn. */
export function finishedGame(...args: Parameters<typeof openGame>): FinishedGame {
  const game = openGame(...args);
  let played = { record: game.record, view: unwrap(viewOf(game.record)) };
  while (!played.view.ending) played = unwrap(withMove(played.record, present(played.view.legalMoves[0])));
  return {
    ...game,
    record: played.record,
    finishedAt: game.startedAt + 50_000,
    winnings: present(unwrap(winningsOf(played.record))),
  };
}
