import type { RandomStream } from '../random-stream';
import { lettersOf, type ChoiceQuestion, type Hints } from './question';

/** The difficulty at which nobody in the audience would know the answer. */
const NOBODY_KNOWS = 23;
/** The smallest and the largest number of people in the audience who pick any one choice by guessing. */
const GUESSERS = [5, 65] as const;

/** Draws what 50:50 and the audience would show. The harder the question is, the fewer of the audience know it. */
export function drawHints(
  question: Pick<ChoiceQuestion, 'choices' | 'answer'>,
  difficulty: number,
  stream: RandomStream,
): Omit<Hints, 'tip'> {
  const letters = lettersOf(question);
  const wrong = letters.filter((letter) => letter !== question.answer);
  const kept = stream.pick(wrong);
  const knowing = (NOBODY_KNOWS - difficulty) ** 2;
  return {
    removed: wrong.filter((letter) => letter !== kept),
    votes: letters.map((letter) => stream.between(...GUESSERS) + (letter === question.answer ? knowing : 0)),
  };
}
