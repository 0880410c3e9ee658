import type { Show } from '../show-ids';

// Apart from their schemas, so that the renderer can have them without the topics' generators.

export const HOSTED_MODES = ['everyone', 'hot-seat', 'deal'] as const;
export type HostedModeName = (typeof HOSTED_MODES)[number];

export const SHOW_OF_MODE: Record<HostedModeName, Show> = {
  everyone: 'millionaire',
  'hot-seat': 'millionaire',
  deal: 'deal',
};

export const MOST_TEAMS = 8;
export const LONGEST_TEAM_NAME = 30;
export const FEWEST_RUNGS = 3;
export const MOST_VOTES = 9999;

/** In seconds. 0 is none. */
export const COUNTDOWNS = [0, 15, 30, 60, 120] as const;
export const QUESTION_SOURCES = ['level', 'topics', 'pack'] as const;
export const HOSTED_BANKERS = ['tv', 'classic', 'person'] as const;
