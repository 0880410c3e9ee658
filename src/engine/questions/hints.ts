import type { RandomStream } from '../random-stream';
import type { Response } from './kinds/table';
import { lettersOf, type ChoiceQuestion, type Hints, type Tip } from './question';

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

/** A friend who is right is more likely to sound sure. */
const FRIEND_SAYS = {
  right: ['tip.sure', 'tip.sure', 'tip.sure', 'tip.fairlySure', 'tip.fairlySure', 'tip.guessing'],
  wrong: ['tip.fairlySure', 'tip.guessing', 'tip.guessing'],
} as const;

/** Draws what the friend would say to a question that is not a sum. A friend who is wrong suggests `rival`. */
export function drawTip(answer: Response, rival: Response, percentRight: number, stream: RandomStream): Tip {
  const isRight = stream.below(100) < percentRight;
  const id = stream.pick<(typeof FRIEND_SAYS.right)[number]>(FRIEND_SAYS[isRight ? 'right' : 'wrong']);
  return { id, values: { letter: isRight ? answer : rival } };
}
