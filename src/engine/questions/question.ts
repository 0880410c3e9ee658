// What a question is. The other files and folders here are its sources: Classic, the levels, the topics, packs and the Quiz.
//
// A question is plain data, and its content is text or phrases, so the rules of a show never do arithmetic. The fields
// in this file are common to all questions. How a player responds depends on the question's kind: see `kinds/kind.ts`.

import type { Diagram } from './diagrams/diagram';
import type { ChoiceFields, Letter } from './kinds/choice';
import type { Numeral } from './kinds/numeral';
import type { KindFields, Response } from './kinds/table';
import type { Phrase } from './phrase';
import type { Picture } from './picture';
import type { QuizSubject } from './quiz/bank';
import type { Working } from './workings/working';

export { LETTERS, lettersOf, type Letter } from './kinds/choice';

/** How many questions a source draws for a game. A solo ladder cannot have more rungs than this. */
export const FULL_GAME = 15;

/** How many questions a game has in a short night. */
export const SHORT_GAME = 7;

/** Makes one value for each question of a full game. */
export const forEachPlace = <T>(valueAt: (place: number) => T): T[] =>
  Array.from({ length: FULL_GAME }, (_, place) => valueAt(place));

/** What the friend says on the phone. `letter` holds the response that they suggest, whatever the question's kind. */
export type Tip =
  Phrase | { id: 'tip.sure' | 'tip.fairlySure' | 'tip.guessing'; values: { letter: Response } };

/** What each lifeline would show. Each part is secret until its lifeline is used. */
export interface Hints {
  /** The choices that 50:50 takes away. */
  removed: readonly Letter[];
  /** How many of the audience vote for each choice. */
  votes: readonly number[];
  tip: Tip;
  /** For a number, the range that 50:50 narrows it to. Both ends are included. */
  range?: readonly [from: Numeral, to: Numeral];
  /** For an order, the thing that 50:50 places first. */
  first?: Letter;
}

/** One step of a topic, counted from 0. */
export interface Skill {
  topic: string;
  step: number;
}

export interface Teaching extends Skill {
  topicName: Phrase;
  /** Set if the question makes no sense without its choices, such as "Which is prime?". */
  needsChoices?: true;
}

interface CommonFields {
  /**
   * Identifies the question across games, whatever choices it is offered with. For example, 7 × 8 and 8 × 7 share a
   * key. A key may contain the answer, so it never goes into a view.
   */
  key: string;
  /** The question as it is shown. It is empty if the question has a `wording`. */
  text: string;
  /** Shown instead of the text, for a sum that needs words, such as "Half of 14". */
  wording?: Phrase;
  /** A question with a `wording`, written in symbols. This may contain the answer, so it never goes into a view. */
  maths?: string;
  /** True for maths that the app made, and false for text that a person wrote. */
  isSum: boolean;
  /** Only a question from a pack or the Quiz can have a picture. */
  picture?: Picture;
  /** A drawing that is shown with the question, such as counters or a clock face. It never prints the answer. */
  diagram?: Diagram;
  /** Takes the place of `diagram` after a miss or a call to the friend. It shows the method, but not the answer. */
  hintDiagram?: Diagram;
  /** Small print under the question. */
  note: { id: 'question.remainderDropped' } | null;
  /** How to solve a sum. */
  working?: Working;
  /** What the author of a pack wrote about the answer. */
  explanation?: string;
  /** Only a question from the Quiz has this. */
  subject?: QuizSubject;
  /** Only a question from a topic has this. */
  teaches?: Teaching;
  /** A question without hints offers no lifeline except Jump. */
  hints?: Hints;
}

export type Question = CommonFields & KindFields;

/** For sources that make only multiple-choice questions, and for code that reads only those sources. */
export type ChoiceQuestion = CommonFields & ChoiceFields;

/** A sum in symbols, whether or not it is shown in words. */
export const mathsOf = ({ maths, text }: Question): string => maths ?? text;
