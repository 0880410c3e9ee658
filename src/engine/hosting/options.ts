import * as v from 'valibot';
import { BoardChoiceSchema } from '../deal/boards';
import { drawnSchemaOf } from '../questions/packs/drawn';
import { ShortTextSchema } from '../prize';
import { LEVELS } from '../questions/syllabus';
import { TopicsSchema } from '../questions/topics/questions';
import { CountSchema, IdSchema } from '../records/id';
import { OwnLadderSchema } from './ladder';
import { COUNTDOWNS, HOSTED_BANKERS, MOST_HOSTED_QUESTIONS, MOST_TEAMS } from './limits';

// In options and in the host's plan, the field `way` names the hosted mode. Stored shows and plans use that name.

const QuizOptionsSchema = v.object({
  way: v.picklist(['everyone', 'hot-seat']),
  source: v.variant('mode', [
    v.object({ mode: v.picklist(LEVELS) }),
    v.object({ mode: v.literal('topics'), topics: v.pipe(TopicsSchema, v.nonEmpty()) }),
    v.object({ mode: v.literal('pack'), packId: IdSchema, drawn: drawnSchemaOf(MOST_HOSTED_QUESTIONS) }),
  ]),
  /** The host's own ladder, or null for the standard one. */
  ladder: v.nullable(OwnLadderSchema),
  countdown: v.picklist(COUNTDOWNS),
  /** Whether a seat that misses drops to its last safety net. */
  missDrops: v.boolean(),
  /** When the missed questions are played again, these are their indexes among the questions that the seed gives. */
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
