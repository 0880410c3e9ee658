import type { Banker } from './deal/banker';
import type { Mode } from './millionaire/options';
import type { Setup, Show, Table } from './record';

export const SHOW_NAMES: Record<Show, string> = { millionaire: 'Millionaire', deal: 'Deal or No Deal' };

export const MODE_NAMES: Record<Mode, string> = {
  junior: 'Junior',
  standard: 'Standard',
  expert: 'Expert',
  classic: 'Classic',
  practice: 'Practice',
};

export const BANKER_NAMES: Record<Banker, string> = { tv: 'TV Banker', classic: 'Classic Banker' };

export const variantName = (setup: Setup): string =>
  setup.show === 'millionaire' ? MODE_NAMES[setup.options.mode] : BANKER_NAMES[setup.options.banker];

/** The high-score table that a game belongs to. */
export const tableOf = (setup: Setup): Table =>
  setup.show === 'millionaire' ? `millionaire/${setup.options.mode}` : `deal/${setup.options.banker}`;
