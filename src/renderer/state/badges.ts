import type { BadgeId } from '../../engine/records/badges';
import { app } from './app.svelte';

/** Puts a badge beside the current player's name. Main refuses one that is still locked. */
export async function wearBadge(badge: BadgeId): Promise<void> {
  app.problem = await app.update(window.api.call('wearBadge', { badge }));
}
