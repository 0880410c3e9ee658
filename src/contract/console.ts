// What main and the host's console exchange about repairs and about who plays next.
import * as v from 'valibot';
import { EmblemSchema } from '../engine/hosting/look';
import type { QuestionResult } from '../engine/hosting/modes/mode';
import type { SeatId } from '../engine/hosting/seat';
import { IdSchema } from '../engine/records/id';

/** What the host can repair in Everyone plays. The room may be watching, so it holds nothing that is still secret. */
export interface Repairs {
  questions: Pick<QuestionResult, 'question' | 'status' | 'responses'>[];
  /** The seats that still wait for a mark on the latest of those questions. */
  unmarked: SeatId[];
  /** `given` is the sum of the rungs that the host gave and took. `rung` is null if the room must not see it. */
  rungs: { seat: SeatId; rung: number | null; given: number }[];
}

/** Who takes the hot seat next. `anyone` is a pupil who has not had a turn, picked at random. */
export const ContestantSchema = v.variant('by', [
  v.object({
    by: v.literal('name'),
    name: v.pipe(v.string(), v.maxLength(10_000)),
    emblem: v.optional(EmblemSchema),
  }),
  v.object({ by: v.literal('pupil'), playerId: IdSchema }),
  v.object({ by: v.literal('seat'), seat: IdSchema }),
  v.object({ by: v.literal('anyone') }),
]);
export type Contestant = v.InferOutput<typeof ContestantSchema>;
