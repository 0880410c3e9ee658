import * as v from 'valibot';
import { IdSchema } from '../records/id';
import { MOST_HOSTED_QUESTIONS, MOST_SEATS } from './limits';
import { PlanSchema } from './plan';

export const AbsentIdsSchema = v.pipe(v.array(IdSchema), v.maxLength(MOST_SEATS));

/** What starts a hosted show: the plan, and the choices that are for this show only. */
export const ShowRequestSchema = v.object({
  ...PlanSchema.entries,
  /** The pupils of the plan's class who are away. */
  absentIds: v.optional(AbsentIdsSchema),
  /** The entries of the plan's pack that the host has picked. They take the place of the plan's length. */
  pickedIds: v.optional(v.pipe(v.array(IdSchema), v.maxLength(MOST_HOSTED_QUESTIONS))),
  /** The pupil who starts in the hot seat, in place of the plan's contestant. */
  contestantId: v.optional(IdSchema),
});
export type ShowRequest = v.InferOutput<typeof ShowRequestSchema>;
