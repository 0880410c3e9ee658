import type { Component } from 'svelte';
import type { Show } from '../../engine/show-ids';
import DealArt from './deal/DealArt.svelte';
import MillionaireArt from './millionaire/MillionaireArt.svelte';

/** All that Home needs of a show. It is apart from the kit, so that a launch does not wait for the boards. */
interface Card {
  /** In a 600 by 260 box, inside an svg. */
  Art: Component;
  /** Whether a new player is asked for their level, and today's challenge names it. */
  hasLevels: boolean;
}

export const CARDS: Record<Show, Card> = {
  millionaire: { Art: MillionaireArt, hasLevels: true },
  deal: { Art: DealArt, hasLevels: false },
};
