import { randomStream } from '../../random-stream';
import { present } from '../../result';
import { drawHints, drawTip } from '../hints';
import { LETTERS, lettersOf, type ChoiceQuestion } from '../question';
import type { Grade } from './bank';
import type { DrawnQuestion } from './choice';

// Do not change the order of the random draws in this file. Stored games would no longer replay.

/**
 * How much help there is at each grade. `difficulty` is on the scale of `drawHints`: the audience's favourite is always
 * right at grades 1 and 2, and about half the time at grade 5. `friendIsRight` is a percentage.
 */
const HELP: Record<Grade, { difficulty: number; friendIsRight: number }> = {
  1: { difficulty: 2, friendIsRight: 97 },
  2: { difficulty: 10, friendIsRight: 90 },
  3: { difficulty: 16, friendIsRight: 78 },
  4: { difficulty: 17, friendIsRight: 64 },
  5: { difficulty: 19, friendIsRight: 50 },
};

const KEY_PREFIX = 'quiz/';

/** A question of the Quiz has one key in every language. Keys are stored, so their form must never change. */
export const keyOfQuizQuestion = ({ id }: Pick<DrawnQuestion, 'id'>): string => KEY_PREFIX + id;

/** The id in a question's key, or null if the question is not from the Quiz. */
export const idInKey = (key: string): string | null =>
  key.startsWith(KEY_PREFIX) ? key.slice(KEY_PREFIX.length) : null;

/** Turns the questions that were drawn from the bank into a game's questions, with shuffled choices and hints. */
export function quizQuestions(drawn: readonly DrawnQuestion[], seed: number): ChoiceQuestion[] {
  const stream = randomStream(seed);
  return drawn.map((question) => {
    const { subject, grade, text, right, wrong, picture, explanation } = question;
    const choices = stream.shuffled([right, ...wrong]);
    const answer = present(LETTERS[choices.indexOf(right)]);
    const fields = { kind: 'choice', choices, answer } as const;
    const hints = drawHints(fields, HELP[grade].difficulty, stream);
    const rival = lettersOf(fields).find((letter) => letter !== answer && !hints.removed.includes(letter));
    return {
      key: keyOfQuizQuestion(question),
      text,
      ...(picture && { picture }),
      isSum: false,
      note: null,
      ...fields,
      explanation,
      subject,
      hints: { ...hints, tip: drawTip(answer, present(rival), HELP[grade].friendIsRight, stream) },
    };
  });
}
