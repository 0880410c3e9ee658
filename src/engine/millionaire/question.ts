export const LETTERS = ['A', 'B', 'C', 'D'] as const;
export type Letter = (typeof LETTERS)[number];

/** What each lifeline would show. Secret until that lifeline is used. */
export interface Hints {
  removed: readonly Letter[];
  /** How many of the audience choose each letter. */
  votes: readonly number[];
  firstStep: string;
}

/** All text, so that the ladder does not depend on its questions being arithmetic. */
export interface Question {
  text: string;
  /** Small print under the question. */
  note: string | null;
  /** In the order of `LETTERS`. */
  choices: readonly string[];
  answer: Letter;
  explanation?: string;
  hints?: Hints;
}

export const formatNumber = (value: number): string => (value < 0 ? `−${-value}` : String(value));
