import { LETTERS } from '../questions/question';

/** The lifelines that help with a question, where Jump leaves it. */
export const AIDS = ['fifty-fifty', 'audience', 'friend'] as const;
export type Aid = (typeof AIDS)[number];

export const LIFELINES = ['jump', ...AIDS] as const;
export type Lifeline = (typeof LIFELINES)[number];

export const MILLIONAIRE_MOVES = [...LETTERS, ...LIFELINES, 'withdraw'] as const;
export type MillionaireMove = (typeof MILLIONAIRE_MOVES)[number];
