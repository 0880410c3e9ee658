import { SHOW_NAMES } from '../../engine/names';
import type { Setup, Show } from '../../engine/record';
import { app } from './app.svelte';

/** The options that the current player last chose for a show. */
export function rememberedSetup(show: Show): Setup {
  const { millionaire, deal } = app.lobby.player.remembered;
  return show === 'deal' ? { show, options: deal } : { show, options: millionaire };
}

export const SHOW_CHOICES: [Show, string][] = [
  ['millionaire', SHOW_NAMES.millionaire],
  ['deal', SHOW_NAMES.deal],
];

/** One for each high-score table. */
export const RANKED_SETUPS: Setup[] = [
  { show: 'millionaire', options: { mode: 'classic', rng: 'libc++' } },
  { show: 'deal', options: { banker: 'tv' } },
  { show: 'deal', options: { banker: 'classic' } },
];
