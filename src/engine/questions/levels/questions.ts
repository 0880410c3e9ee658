import { randomStream, type RandomStream } from '../../random-stream';
import { present } from '../../result';
import { drawHints } from '../hints';
import { formatNumber } from '../numbers';
import { FULL_GAME, LETTERS, type ChoiceQuestion } from '../question';
import { keyOf, textOf, valueOf } from '../sums/expression';
import { RUNGS } from './rungs';
import { unguessableProblem, type Problem } from '../sums/problem';
import type { FormLevel } from '../syllabus';
import { workingOf } from '../workings/working-of';

// The questions of Junior, Standard and Expert. `rungs.ts` says which forms of sum each rung may ask, and this file
// draws one sum for each rung and adds its choices, working and hints.
//
// Do not change the order of the random draws, because a seed must give the same game in every release. The first
// questions of a game do not depend on how many are drawn, so a short game can be replayed cheaply.

/** How many rungs harder than Junior the audience finds each level. */
export const HEAD_START: Record<FormLevel, number> = { junior: 0, standard: 3, expert: 6 };

export function questionOfProblem(
  { question, choices }: Problem,
  difficulty: number,
  stream: RandomStream,
): ChoiceQuestion {
  const answer = present(LETTERS[choices.indexOf(valueOf(question))]);
  const working = workingOf(question);
  const asked = {
    kind: 'choice' as const,
    key: keyOf(question),
    text: textOf(question),
    isSum: true,
    note: null,
    choices: choices.map(formatNumber),
    answer,
  };
  return { ...asked, working, hints: { ...drawHints(asked, difficulty, stream), tip: working.method } };
}

export function levelQuestions(level: FormLevel, seed: number, count = FULL_GAME): ChoiceQuestion[] {
  const stream = randomStream(seed);
  const asked = new Set<string>();
  return RUNGS[level].slice(0, count).map((forms, index) => {
    const problem = unguessableProblem(stream.pick(forms), asked, stream);
    asked.add(keyOf(problem.question));
    return questionOfProblem(problem, index + HEAD_START[level], stream);
  });
}
