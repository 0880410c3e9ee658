import type { Show } from '../show-ids';

// Hosting's constants. They are kept apart from their schemas, so that the renderer can import them without loading the
// code that makes questions.

export const HOSTED_MODES = ['everyone', 'hot-seat', 'deal'] as const;
export type HostedModeName = (typeof HOSTED_MODES)[number];

export const SHOW_OF_MODE: Record<HostedModeName, Show> = {
  everyone: 'millionaire',
  'hot-seat': 'millionaire',
  deal: 'deal',
};

export const MOST_SEATS = 100;
/** A show has at most this many teams, because each needs a colour and a number key. */
export const MOST_TEAMS = 8;
export const LONGEST_TEAM_NAME = 30;
export const FEWEST_RUNGS = 3;
export const MOST_HOSTED_QUESTIONS = 50;
export const MOST_VOTES = 9999;

/** The countdowns that a host can choose, in seconds. 0 means no countdown. */
export const COUNTDOWNS = [0, 15, 30, 60, 120] as const;
/** How much time the host adds to a countdown with one press. */
export const EXTRA_SECONDS = 15;
export const QUESTION_SOURCES = ['level', 'topics', 'quiz', 'pack'] as const;
export const HOSTED_BANKERS = ['tv', 'classic', 'person'] as const;
/** When Everyone plays shows its standings: after each question, after every fifth, or only on the podium. */
export const STANDINGS_TIMES = ['each', 'fifth', 'end'] as const;

/** Where individuals play, the room is shown at most this many of them in order. */
export const MOST_RANKED = 5;

/** A team that picks no badge has the one at its position. */
export const TEAM_BADGES = [
  'rockets',
  'stars',
  'leaves',
  'moons',
  'flames',
  'gems',
  'anchors',
  'crowns',
] as const;
/** The badges that a team or a contestant can pick. */
export const SEAT_BADGES = [
  ...TEAM_BADGES,
  'heart',
  'music',
  'cake',
  'glass',
  'gift',
  'sun',
  'paw',
  'glasses',
] as const;
/** `studio` stands for each show's own colours. */
export const COLOUR_SCHEMES = ['studio', 'rose', 'forest', 'ocean', 'champagne'] as const;
export const LONGEST_TITLE = 60;
