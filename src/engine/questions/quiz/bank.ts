// The Quiz is Millionaire on general knowledge. Its questions come from one bank, which `src/quiz-bank` prepares when the
// app is built. This file says what the bank holds.

import type { Picture } from '../picture';

export const QUIZ_SUBJECTS = [
  'nature',
  'science',
  'space',
  'body',
  'geography',
  'history',
  'food',
  'sport',
  'arts',
  'stories',
] as const;
export type QuizSubject = (typeof QUIZ_SUBJECTS)[number];

/** The Quiz's two modes. They differ in how high they climb. */
export const QUIZ_MODES = ['quiz-children', 'quiz-adults'] as const;
export type QuizMode = (typeof QUIZ_MODES)[number];

/** Grade 1 is for a child of six, and grade 5 is for a keen quizzer. */
export const GRADES = [1, 2, 3, 4, 5] as const;
export type Grade = (typeof GRADES)[number];

/** One question of the bank, in one language. */
export interface BankQuestion {
  /**
   * The id is the same in every language and every release. It is how a computer remembers what it has asked.
   * A question from data has the id `KIND/THING`, such as `flag/fr`, so that a game can mix the kinds.
   */
  id: string;
  /** The country or element that a question from data is about. A game asks about each at most once. */
  about?: string;
  source: 'written' | 'data';
  subject: QuizSubject;
  grade: Grade;
  text: string;
  right: string;
  wrong: string[];
  explanation: string;
  picture?: Picture;
}
