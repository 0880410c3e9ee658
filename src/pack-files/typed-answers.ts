// Decides what becomes of the questions that have one answer and no choices. That depends on the whole file.
//
// In a quiz, such a question is kept if its answer is a number, and is left out if it is words. In a vocabulary list
// each question borrows the other answers as its wrong choices, which works only while most of the pack is such pairs.

import { isPackOfPairs } from '../engine/questions/packs/pack';
import { LETTERS } from '../engine/questions/question';
import { hasQuestionMark } from './question-marks';

export interface AnswerCounts {
  hasMultipleChoice: boolean;
  /** How many questions the file itself calls numbers or orders. */
  stated: number;
  /** The texts of the other questions whose one answer is a number, and of those whose one answer is words. */
  numbers: string[];
  words: string[];
}

export interface TypedAnswerRule {
  keepsPairs: boolean;
  makesNumbers: boolean;
}

export function typedAnswerRuleFor({
  hasMultipleChoice,
  stated,
  numbers,
  words,
}: AnswerCounts): TypedAnswerRule {
  const asQuiz = { keepsPairs: false, makesNumbers: true };
  if (hasMultipleChoice || words.length === 0) return asQuiz;
  if (isPackOfPairs({ bare: words.length, full: stated + numbers.length }))
    return { keepsPairs: true, makesNumbers: words.length >= LETTERS.length };
  const isQuizOfNumbers = numbers.filter(hasQuestionMark).length > words.length;
  const canAllBePairs = isPackOfPairs({ bare: words.length + numbers.length, full: stated });
  return canAllBePairs && !isQuizOfNumbers ? { keepsPairs: true, makesNumbers: false } : asQuiz;
}
