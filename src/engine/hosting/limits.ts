import type { Show } from '../show-ids';

// Apart from their schemas, so that the renderer can have them without the topics' generators.

export const WAYS = ['everyone', 'hot-seat', 'deal'] as const;
export type WayName = (typeof WAYS)[number];

export const SHOW_OF_WAY: Record<WayName, Show> = {
  everyone: 'millionaire',
  'hot-seat': 'millionaire',
  deal: 'deal',
};

export const MOST_TEAMS = 8;
export const LONGEST_TEAM_NAME = 30;
export const FEWEST_RUNGS = 3;
export const MOST_HANDS = 9999;

/** In seconds. 0 is none. */
export const COUNTDOWNS = [0, 15, 30, 60, 120] as const;
export const QUESTION_SOURCES = ['level', 'topics', 'pack'] as const;
export const HOSTED_BANKERS = ['tv', 'classic', 'person'] as const;
