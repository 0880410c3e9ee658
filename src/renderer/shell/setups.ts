import type { Level, Operation } from '../../engine/millionaire/options';
import { MODE_NAMES, SHOW_NAMES } from '../../engine/names';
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

export const LEVEL_CHOICES: [Level, string][] = (['junior', 'standard', 'expert'] as const).map((level) => [
  level,
  MODE_NAMES[level],
]);

export const OPERATION_NAMES: Record<Operation, string> = {
  add: 'Add',
  subtract: 'Subtract',
  multiply: 'Multiply',
  divide: 'Divide',
};
export const OPERATION_CHOICES = Object.entries(OPERATION_NAMES) as [Operation, string][];

export const TABLES = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12] as const;

/** One for each high-score table. */
export const RANKED_SETUPS: Setup[] = [
  ...LEVEL_CHOICES.map(([mode]): Setup => ({ show: 'millionaire', options: { mode } })),
  { show: 'millionaire', options: { mode: 'classic', rng: 'libc++' } },
  { show: 'deal', options: { banker: 'tv' } },
  { show: 'deal', options: { banker: 'classic' } },
];
