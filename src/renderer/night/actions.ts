import type { ShownNight } from '../../contract/night';
import type { Result } from '../../engine/result';
import type { Message } from '../../messages/message';
import { app } from '../state/app.svelte';

/** Shows the night that a call replies with, or else its refusal. */
export async function showNight(reply: Promise<Result<ShownNight, Message>>): Promise<void> {
  const night = await app.accept(reply);
  if (night) app.enter({ name: 'night', night });
}
