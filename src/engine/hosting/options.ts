import * as v from 'valibot';
import { BoardChoiceSchema } from '../deal/boards';
import { DrawnSchema } from '../millionaire/options';
import { ShortTextSchema } from '../prize';
import { LEVELS } from '../questions/syllabus';
import { TopicsSchema } from '../questions/topics/questions';
import { CountSchema, IdSchema } from '../records/id';
import { OwnLadderSchema } from './ladder';
import { COUNTDOWNS, HOSTED_BANKERS, MOST_TEAMS } from './limits';

const QuizOptionsSchema = v.object({
  way: v.picklist(['everyone', 'hot-seat']),
  source: v.variant('mode', [
    v.object({ mode: v.picklist(LEVELS) }),
    v.object({ mode: v.literal('topics'), topics: v.pipe(TopicsSchema, v.nonEmpty()) }),
    v.object({ mode: v.literal('pack'), packId: IdSchema, drawn: DrawnSchema }),
  ]),
  /** Null for the standard one. */
  ladder: v.nullable(OwnLadderSchema),
  countdown: v.picklist(COUNTDOWNS),
  /** Whether a team that misses drops to its last safety net. */
  missDrops: v.boolean(),
  /** For a second go at the missed ones: their places among the questions that the seed gives. */
  only: v.optional(v.pipe(v.array(CountSchema), v.nonEmpty())),
});
export type QuizOptions = v.InferOutput<typeof QuizOptionsSchema>;

const CasesOptionsSchema = v.object({
  way: v.literal('deal'),
  board: BoardChoiceSchema,
  banker: v.picklist(HOSTED_BANKERS),
});
export type CasesOptions = v.InferOutput<typeof CasesOptionsSchema>;

export const HostedOptionsSchema = v.variant('way', [QuizOptionsSchema, CasesOptionsSchema]);
export type HostedOptions = v.InferOutput<typeof HostedOptionsSchema>;

export const NamesSchema = v.pipe(v.array(ShortTextSchema), v.maxLength(1000));

export const TeamsSchema = v.pipe(
  v.array(v.object({ name: ShortTextSchema, members: NamesSchema })),
  v.nonEmpty(),
  v.maxLength(MOST_TEAMS),
);
export type Team = v.InferOutput<typeof TeamsSchema>[number];
