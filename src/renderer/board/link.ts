import type { DealMove } from '../../engine/deal/options';
import type { DealView } from '../../engine/deal/view';
import type { Move, View } from '../../engine/record';
import type { ShownGame } from '../../preload/replies';
import { app } from '../shell/app.svelte';

/** Where a board's moves go. */
export interface Link<V extends View> {
  gameId: string;
  first: V;
  /** The view after the move, or null if there is none to show. */
  send(move: Move): Promise<V | null>;
}

export function liveLink<V extends View>({ id: gameId, turn, view }: ShownGame<V>): Link<V> {
  return {
    gameId,
    first: view,
    async send(move) {
      const next = await app.accept(window.api.call('move', { gameId, turn, move }));
      turn = next?.turn ?? turn;
      // A game never changes its show.
      return next && (next.view as V);
    },
  };
}

/** Plays on after a deal, for nothing. Main keeps none of it, so every move so far is sent each time. */
export function playOnLink(gameId: string, first: DealView): Link<DealView> {
  const moves: DealMove[] = [];
  let latest: DealView | null = first;
  return {
    gameId,
    first,
    async send(move) {
      if (latest?.phase === 'offer' && latest.round === latest.rounds) {
        await app.showGame(gameId);
        return null;
      }
      moves.push(typeof move === 'number' ? move : 'no-deal');
      latest = await app.accept(window.api.call('playOn', { gameId, moves }));
      return latest;
    },
  };
}
