import { randomStream, type RandomStream } from '../../random-stream';
import { present } from '../../result';
import { drawHints } from '../hints';
import { formatNumber } from '../numbers';
import { FULL_GAME, LETTERS, type ChoiceQuestion } from '../question';
import { keyOf, textOf, valueOf } from '../sums/expression';
import { RUNGS } from './rungs';
import { practiceCalculations } from '../../../main/storage/migrations/old-practice/first-release';
import type { PracticePlan } from '../../records/practice-choice';
import { problemFor, unguessableProblem, type Problem } from '../sums/problem';
import type { FormLevel } from '../syllabus';
import { workingOf } from '../workings/working-of';

// Frozen: the order of the draws is what makes a seed give the same game in every release.
// Each source gives the first `count` questions of a game, which do not depend on the count.

/** How many rungs harder than Junior the audience finds each level. */
const HEAD_START: Record<FormLevel, number> = { junior: 0, standard: 3, expert: 6 };

function questionOf(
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
    return questionOf(problem, index + HEAD_START[level], stream);
  });
}

export function practiceQuestions(plan: PracticePlan, seed: number, count = FULL_GAME): ChoiceQuestion[] {
  const stream = randomStream(seed);
  return practiceCalculations(plan, stream)
    .slice(0, count)
    .map((question, index) =>
      questionOf(problemFor(question, stream), index + HEAD_START[plan.level], stream),
    );
}
