import { levelOf, quizOf, withRemembered, type Remembered } from '../records/player';
import type { Setup } from '../records/setup';
import type { NightLevel, NightPlan } from './choices';

const isQuiz = (level: NightLevel): level is Extract<NightLevel, `quiz-${string}`> =>
  level.startsWith('quiz-');

/**
 * The game that a turn begins with. A full game is the standard one, so it can enter its top ten. Everyone meets the
 * same Banker and all of the Quiz's subjects, whatever they choose when they play alone.
 */
export function firstSetupOf({ show, isShort }: NightPlan, level: NightLevel): Setup {
  if (show === 'deal') return { show, options: { banker: 'tv', ...(isShort && { board: 'ten' }) } };
  const length = isShort ? ({ short: true } as const) : {};
  if (isQuiz(level)) return { show: 'millionaire', options: { mode: level, subjects: [], ...length } };
  if (level === 'starter') return { show: 'millionaire', options: { mode: 'starter-2', ...length } };
  return { show: 'millionaire', options: { mode: level, ...length } };
}

/** The level that a player is offered: what they play on Millionaire's card. */
export const usualLevelOf = (remembered: Remembered): NightLevel =>
  remembered.playsQuiz ? quizOf(remembered).mode : levelOf(remembered);

/** A player who is added for a night keeps its level for playing alone. */
export const rememberingLevel = (remembered: Remembered, level: NightLevel): Remembered =>
  withRemembered(
    remembered,
    isQuiz(level) ? { quiz: { mode: level, subjects: [] }, playsQuiz: true } : { level },
  );
