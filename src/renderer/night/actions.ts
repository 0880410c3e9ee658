import type { ShownNight } from '../../contract/night';
import type { Result } from '../../engine/result';
import type { Message } from '../../messages/message';
import { app } from '../state/app.svelte';
import { screenFor } from '../state/screen';

/** Shows the night that a call replies with, or else its refusal. */
export async function showNight(reply: Promise<Result<ShownNight, Message>>): Promise<void> {
  const night = await app.accept(reply);
  if (night) app.enter({ name: 'night', night });
}

export async function playTurn(playerId: string): Promise<void> {
  const game = await app.accept(window.api.call('playTurn', { playerId }));
  if (!game) return;
  // The board names the player that the lobby has, and that is now the one whose turn it is.
  await app.update(window.api.call('lobby'));
  app.enter(screenFor(game));
}
