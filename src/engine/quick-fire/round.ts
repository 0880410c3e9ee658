// Quick fire is a minute of typed answers to table facts. A round is stored as the list of its answers, and its score
// and marks are worked out from that list. It is not a show: it has no winnings, no code and no top ten.
//
// `facts.ts` says what a choice of tables stands for, `next-fact.ts` chooses each fact, and `quickness.ts` says when a
// player knows a fact quickly. The clock is in main/quick-fire.

import * as v from 'valibot';
import { CountSchema, IdSchema } from '../records/id';
import { InstantSchema, MomentSchema } from '../records/saved-game';
import { FactChoiceSchema, factWritten, isTableFact } from './facts';
import { DIGIT_MS, MOST_DIGITS, RECALL_MS } from './limits';

export const TypedSchema = v.pipe(CountSchema, v.ltValue(10 ** MOST_DIGITS));

const RoundAnswerSchema = v.object({
  fact: v.pipe(v.string(), v.check(isTableFact)),
  typed: TypedSchema,
  /** The time from the question to the answer. It is null in a round with no clock. */
  ms: v.nullable(CountSchema),
  ...MomentSchema.entries,
});
export type RoundAnswer = v.InferOutput<typeof RoundAnswerSchema>;

export const RoundSchema = v.object({
  id: IdSchema,
  playerId: IdSchema,
  choice: FactChoiceSchema,
  startedAt: InstantSchema,
  answers: v.array(RoundAnswerSchema),
  /** Whether the round was played against the clock, without a break, until the bell. */
  isFullMinute: v.boolean(),
});
export type Round = v.InferOutput<typeof RoundSchema>;

export type Mark = 'quick' | 'right' | 'wrong';

export const isRight = ({ fact, typed }: RoundAnswer): boolean => typed === factWritten(fact).answer;

export function markOf(answer: RoundAnswer): Mark {
  if (!isRight(answer)) return 'wrong';
  const allowed = RECALL_MS + DIGIT_MS * String(answer.typed).length;
  return answer.ms !== null && answer.ms <= allowed ? 'quick' : 'right';
}

/**
 * The score that a round offers for a personal best, or null if it offers none. Most answers must be right, so that
 * the lucky hits of someone who types at random earn nothing.
 */
export function scoreForBest({ answers, isFullMinute }: Round): number | null {
  const score = answers.filter(isRight).length;
  return isFullMinute && score > answers.length / 2 ? score : null;
}
