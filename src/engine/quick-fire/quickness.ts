// When a player knows a fact quickly. This is kept apart from what the player knows, so a slow answer is never a miss.

import { isKnown } from '../learning/history';
import type { Knowledge } from '../learning/knowledge';
import { factWritten } from './facts';
import type { RoundAnswer } from './round';

/** Only a fact's latest timings count. Two quick ones in three leave room for one moment of looking away. */
export const TIMINGS_KEPT = 3;
const QUICK_TIMINGS_NEEDED = 2;

/** For the key of each fact, how many of its latest timings are kept, and how many of those were quick. */
export type Timings = ReadonlyMap<string, { timed: number; quick: number }>;

/**
 * The answers of a round that are evidence of speed. Only the first answer to each fact is, because by the second the
 * player has just seen it.
 */
export function timedAnswersIn(answers: readonly RoundAnswer[]): RoundAnswer[] {
  const keys = answers.map(({ fact }) => factWritten(fact).key);
  return answers.filter(
    ({ fact, ms }, index) => ms !== null && keys.indexOf(factWritten(fact).key) === index,
  );
}

/** The keys of the facts that the player knows, and knows quickly. */
export const quickKeysIn = (knowledge: Knowledge, timings: Timings): Set<string> =>
  new Set(
    [...timings]
      .filter(([key, { quick }]) => quick >= QUICK_TIMINGS_NEEDED && isKnown(knowledge.historyOf(key)))
      .map(([key]) => key),
  );
