import * as v from 'valibot';
import { BoardChoiceSchema } from '../deal/boards';
import { drawnSchemaOf } from '../questions/packs/drawn';
import { LIFELINES } from '../millionaire/moves';
import { drawnQuestionsUpTo, QuizChoiceSchema } from '../questions/quiz/choice';
import { LEVELS } from '../questions/syllabus';
import { TopicsSchema } from '../questions/topics/questions';
import { CountSchema, IdSchema } from '../records/id';
import { OwnLadderSchema } from './ladder';
import { COUNTDOWNS, FEWEST_RUNGS, HOSTED_BANKERS, MOST_HOSTED_QUESTIONS, STANDINGS_TIMES } from './limits';

// In options and in the host's plan, the field `way` names the hosted mode. Stored shows and plans use that name.

export const LengthSchema = v.pipe(CountSchema, v.minValue(FEWEST_RUNGS), v.maxValue(MOST_HOSTED_QUESTIONS));
export const LifelinesSchema = v.pipe(v.array(v.picklist(LIFELINES)), v.maxLength(LIFELINES.length));
export const HostedDrawnSchema = drawnSchemaOf(MOST_HOSTED_QUESTIONS);
export const HostedQuestionsSchema = drawnQuestionsUpTo(MOST_HOSTED_QUESTIONS);

/** Whether each seat is one person. The room then sees only counts and the top five, and never a list of results. */
const isIndividual = v.optional(v.boolean());

/** Whether people join from phones. The show then opens on a lobby, and has the steps that only phones make possible. */
const hasPhones = v.optional(v.boolean());

const QuizOptionsSchema = v.object({
  way: v.picklist(['everyone', 'hot-seat']),
  source: v.variant('mode', [
    v.object({ mode: v.picklist(LEVELS) }),
    v.object({ mode: v.literal('topics'), topics: v.pipe(TopicsSchema, v.nonEmpty()) }),
    v.object({ mode: v.literal('pack'), packId: IdSchema, drawn: HostedDrawnSchema }),
    v.object({ ...QuizChoiceSchema.entries, questions: HostedQuestionsSchema }),
  ]),
  isIndividual,
  hasPhones,
  /** How many questions are asked. Without it, there is one for each rung of the ladder. */
  length: v.optional(LengthSchema),
  /** The host's own ladder, or null for the standard one. */
  ladder: v.nullable(OwnLadderSchema),
  countdown: v.picklist(COUNTDOWNS),
  /** Whether a seat that misses drops to its last safety net. */
  missDrops: v.boolean(),
  standings: v.optional(v.picklist(STANDINGS_TIMES)),
  /** Whether the quicker of two seats on one rung is placed higher. */
  breaksTiesBySpeed: v.optional(v.boolean()),
  /** The lifelines that the hot seat goes without. */
  lifelinesOff: v.optional(LifelinesSchema),
  /** When some questions are played again, these are their indexes among the questions that the seed gives: see `indexInRun`. */
  only: v.optional(v.pipe(v.array(CountSchema), v.nonEmpty())),
});
export type QuizOptions = v.InferOutput<typeof QuizOptionsSchema>;

const CasesOptionsSchema = v.object({
  way: v.literal('deal'),
  isIndividual,
  hasPhones,
  board: BoardChoiceSchema,
  banker: v.picklist(HOSTED_BANKERS),
});
export type CasesOptions = v.InferOutput<typeof CasesOptionsSchema>;

export const HostedOptionsSchema = v.variant('way', [QuizOptionsSchema, CasesOptionsSchema]);
export type HostedOptions = v.InferOutput<typeof HostedOptionsSchema>;
