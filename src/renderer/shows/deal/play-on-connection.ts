import type { DealMove } from '../../../engine/deal/options';
import type { DealView } from '../../../engine/deal/view';
import type { GameConnection } from '../../board/connection';
import { app } from '../../state/app.svelte';
import { showGame } from '../../state/games.svelte';

/**
 * A connection that lets the player continue after a deal, to see what would have happened. Main stores none of these
 * moves, so each call sends all of them.
 */
export function playOnConnection(gameId: string, first: DealView): GameConnection<DealView> {
  const moves: DealMove[] = [];
  let latest: DealView | null = first;
  const finish = (): Promise<void> => showGame(gameId);
  return {
    first,
    async send(move) {
      if (latest?.phase === 'offer' && latest.round === latest.rounds) {
        await finish();
        return null;
      }
      moves.push(typeof move === 'number' ? move : 'no-deal');
      latest = await app.accept(window.api.call('playOn', { gameId, moves }));
      return latest;
    },
    setAwaiting: () => {},
    finish,
  };
}
