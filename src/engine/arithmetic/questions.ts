import { drawHints } from '../millionaire/hints';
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

function levelProblems(level: Level, stream: RandomStream): Problem[] {
  const asked = new Set<string>();
  return RUNGS[level].map((forms) => {
    const problem = unguessableProblem(stream.pick(forms), asked, stream);
    asked.add(keyOf(problem.question));
    return problem;
  });
}

/** Frozen: the order of the draws is what makes a seed give the same game in every release. */
export function arithmeticQuestions(options: { mode: Level } | PracticeOptions, seed: number): Question[] {
  const stream = randomStream(seed);
  const level = options.mode === 'practice' ? options.level : options.mode;
  const problems =
    options.mode === 'practice'
      ? practiceQuestions(options, stream).map((question) => problemFor(question, stream))
      : levelProblems(level, stream);
  return problems.map(({ question, choices }, index) => {
    const answer = present(LETTERS[choices.indexOf(valueOf(question))]);
    const { explanation, firstStep } = workingOf(question);
    return {
      text: textOf(question),
      note: null,
      choices: choices.map(formatNumber),
      answer,
      explanation,
      hints: drawHints({ answer, firstStep, difficulty: index + HEAD_START[level] }, stream),
    };
  });
}
