import type { ShownGame } from '../../contract/replies';
import type { View } from '../../engine/shows';
import type { GameConnection } from '../board/connection';
import { app } from './app.svelte';
import { openNight, showGame } from './games.svelte';

/** A night's game may have come from another computer, without its night. It then ends like any other game. */
function goOnFrom({ id, nightId, bill }: ShownGame): Promise<void> {
  const endsTurn = nightId && nightId === app.lobby.night?.id && bill?.half !== 1;
  return endsTurn ? openNight() : showGame(id);
}

/** Connects a board to its game in main. Each move is sent with its turn, so that main can refuse a repeat. */
export function connectToGame<V extends View>(game: ShownGame<V>): GameConnection<V> {
  const { id: gameId, view } = game;
  let { turn } = game;
  return {
    first: view,
    async send(move) {
      const next = await app.accept(window.api.call('move', { gameId, turn, move }));
      turn = next?.turn ?? turn;
      // The cast is safe, because a game never changes its show.
      return next && (next.view as V);
    },
    setAwaiting: (awaiting) => void window.api.call('awaitMove', { gameId, awaiting }),
    finish: () => goOnFrom(game),
  };
}
