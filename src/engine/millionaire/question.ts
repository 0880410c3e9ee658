export const LETTERS = ['A', 'B', 'C', 'D'] as const;
export type Letter = (typeof LETTERS)[number];

/** All text, so that the ladder does not depend on its questions being arithmetic. */
export interface Question {
  text: string;
  /** Small print under the question. */
  note: string | null;
  /** In the order of `LETTERS`. */
  choices: readonly string[];
  answer: Letter;
}

export const formatNumber = (value: number): string => (value < 0 ? `−${-value}` : String(value));
