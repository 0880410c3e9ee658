// What a game of Practice achieved short of a star, so that it can end on something true.

import { skillsIn } from '../questions/topics/table';
import type { Line } from '../questions/workings/working';
import { keyOfSkill, type Answer, type Learnable } from './answers';
import { MISSES_TO_BE_WEAK } from './estimates';
import { missesIn, needOf, NEVER_ASKED, RUN_TO_KNOW, type History } from './history';
import type { Knowledge } from './knowledge';
import { isTable } from './stars';

export interface Headway {
  /** The steps that Practice reached for the first time, and that went well. */
  movedUp: Line[];
  /** The steps and facts that needed work before this game of Practice, and that went well in it. */
  improved: Line[];
  /** The facts that Practice asked for the first time, and that were answered right. */
  newFacts: Line[];
}

export const NO_HEADWAY: Headway = { movedUp: [], improved: [], newFacts: [] };

/** A step went well if it had at least this many right answers, and this share of those given. */
const WENT_WELL = { right: 2, share: 0.75 };

/** One step or fact of a game, with the game's answers to it and the history from before the game. */
interface Worked extends Learnable {
  asked: number;
  right: number;
  before: History;
}

/** Takes a game's answers back out of a history. Returns null if the answers from before it are no longer held. */
function historyBefore(history: History, asked: number, finishedAt: number): History | null {
  const later = history.recent.filter((at) => Math.abs(at) > finishedAt).length;
  const recent = history.recent.slice(later + asked);
  if (recent.length === 0) return history.asked === later + asked ? NEVER_ASKED : null;
  const run = recent.slice(0, RUN_TO_KNOW).every((at) => at > 0)
    ? recent.map((at) => ({ at, date: '' }))
    : [];
  return { ...history, asked: history.asked - later - asked, recent, run };
}

function workedOn(answers: readonly Answer[], knowledge: Knowledge, finishedAt: number): Worked[] {
  const learnables = new Map(answers.flatMap((answer) => answer.learnables).map((each) => [each.key, each]));
  return [...learnables.values()].flatMap((learnable) => {
    const own = answers.filter((answer) => answer.learnables.some(({ key }) => key === learnable.key));
    const before = historyBefore(knowledge.historyOf(learnable.key), own.length, finishedAt);
    const right = own.filter(({ isRight, isAided }) => isRight && !isAided).length;
    return before ? { ...learnable, asked: own.length, right, before } : [];
  });
}

/** Whether more than half of a game's answers were right. Anything less shows no headway, since luck could do it. */
export const beatsGuessing = (answers: readonly Answer[]): boolean =>
  answers.filter(({ isRight }) => isRight).length > answers.length / 2;

/**
 * `knowledge` must already hold the game's answers. `learned` has the keys of what became known in the game, which is
 * praised for that instead.
 */
export function headwayIn(
  answers: readonly Answer[],
  knowledge: Knowledge,
  finishedAt: number,
  learned: readonly string[],
): Headway {
  if (!beatsGuessing(answers)) return NO_HEADWAY;
  const worked = workedOn(answers, knowledge, finishedAt).filter(({ key }) => !learned.includes(key));
  const facts = worked.filter(({ kind, asked, right }) => kind === 'fact' && right === asked);
  const steps = worked.filter(
    ({ kind, asked, right }) =>
      kind === 'step' && right >= Math.max(WENT_WELL.right, asked * WENT_WELL.share),
  );
  const isNew = ({ before }: Worked): boolean => before.asked === 0;
  const wasWeakStep = ({ before, skill }: Worked): boolean =>
    needOf(before) > 0 && missesIn(before) >= MISSES_TO_BE_WEAK && !(skill && isTable(skill.topic));
  // One right answer to a fact that was missed again and again may be a guess.
  const isMended = ({ before, right }: Worked): boolean =>
    needOf(before) > 0 && (missesIn(before) < MISSES_TO_BE_WEAK || right > 1 || (before.recent[0] ?? 0) > 0);
  const reached = steps.filter(isNew);
  // A step that the player skipped on the way up is new too, but to go back to it is not to move up.
  const isHighest = ({ skill }: Worked): boolean =>
    skill !== null &&
    skillsIn([skill.topic])
      .slice(skill.step + 1)
      .every((harder) => {
        const now = worked.find(({ key }) => key === keyOfSkill(harder));
        return now ? isNew(now) && !reached.includes(now) : knowledge.ofSkill(harder).asked === 0;
      });
  const shown = (things: readonly Worked[]): Line[] => things.map((each) => each.shown);
  return {
    movedUp: shown(reached.filter(isHighest)),
    improved: shown([...steps.filter(wasWeakStep), ...facts.filter(isMended)]),
    newFacts: shown(facts.filter(isNew)),
  };
}
