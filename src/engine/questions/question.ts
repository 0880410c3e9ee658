import type { Phrase } from './phrase';
import type { Working } from './workings/working';

export const LETTERS = ['A', 'B', 'C', 'D'] as const;
export type Letter = (typeof LETTERS)[number];

/** How many questions a source draws for a game, and so the most rungs that a ladder can have. */
export const FULL_GAME = 15;

/** Something for each question of a full game. */
export const forEachPlace = <T>(valueAt: (place: number) => T): T[] =>
  Array.from({ length: FULL_GAME }, (_, place) => valueAt(place));

/** What the friend says on the phone. */
export type Tip = Phrase | { id: 'tip.sure' | 'tip.fairlySure' | 'tip.guessing'; values: { letter: Letter } };

/** What each lifeline would show. Secret until that lifeline is used. */
export interface Hints {
  removed: readonly Letter[];
  /** How many of the audience choose each letter. */
  votes: readonly number[];
  tip: Tip;
}

/** One step of a topic, counted from 0. */
export interface Skill {
  topic: string;
  step: number;
}

export interface Teaching extends Skill {
  /** The same for one question either way round. */
  key: string;
  topicName: Phrase;
  /** It means nothing without them, as "Which is prime?" does. */
  needsChoices?: true;
}

/** All text, so that the ladder does not depend on its questions being arithmetic. */
export interface Question {
  text: string;
  /** Stands in for the text of a sum that needs words, such as "Half of 14". */
  wording?: Phrase;
  /** Whether it is maths of ours, rather than someone's own text. */
  isSum: boolean;
  /** Small print under the question. */
  note: { id: 'question.remainderDropped' } | null;
  /** Two to four, in the order of `LETTERS`. */
  choices: readonly string[];
  answer: Letter;
  /** A sum has a working, and a pack's question may have its author's explanation. */
  working?: Working;
  explanation?: string;
  /** For a question from a topic. */
  teaches?: Teaching;
  /** Without them, only Jump is on offer. */
  hints?: Hints;
}

export const lettersOf = ({ choices }: Pick<Question, 'choices'>): Letter[] =>
  LETTERS.slice(0, choices.length);
