import { drawHints } from '../millionaire/hints';
import { LADDER } from '../millionaire/ladder';
import type { Level, PracticeOptions } from '../millionaire/options';
import { formatNumber, LETTERS, type Question } from '../millionaire/question';
import { randomStream, type RandomStream } from '../random-stream';
import { present } from '../result';
import { keyOf, textOf, valueOf } from './expression';
import { RUNGS } from './levels';
import { practiceQuestions } from './practice';
import { problemFor, unguessableProblem, type Problem } from './problem';
import { workingOf } from './working';

/** How many rungs harder than Junior the audience finds each level. */
const HEAD_START: Record<Level, number> = { junior: 0, standard: 3, expert: 6 };

function questionOf({ question, choices }: Problem, difficulty: number, stream: RandomStream): Question {
  const answer = present(LETTERS[choices.indexOf(valueOf(question))]);
  const { explanation, firstStep } = workingOf(question);
  return {
    text: textOf(question),
    note: null,
    choices: choices.map(formatNumber),
    answer,
    explanation,
    hints: drawHints({ answer, firstStep, difficulty }, stream),
  };
}

/**
 * The first `count` questions of a game, which do not depend on the count.
 * Frozen: the order of the draws is what makes a seed give the same game in every release.
 */
export function arithmeticQuestions(
  options: { mode: Level } | PracticeOptions,
  seed: number,
  count = LADDER.length,
): Question[] {
  const stream = randomStream(seed);
  if (options.mode === 'practice') {
    return practiceQuestions(options, stream)
      .slice(0, count)
      .map((question, index) =>
        questionOf(problemFor(question, stream), index + HEAD_START[options.level], stream),
      );
  }
  const asked = new Set<string>();
  return RUNGS[options.mode].slice(0, count).map((forms, index) => {
    const problem = unguessableProblem(stream.pick(forms), asked, stream);
    asked.add(keyOf(problem.question));
    return questionOf(problem, index + HEAD_START[options.mode], stream);
  });
}
