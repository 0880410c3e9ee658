import * as v from 'valibot';
import { ShortTextSchema } from '../prize';
import { LEVELS, USUAL_LEVEL } from '../questions/syllabus';
import { TopicsSchema } from '../questions/topics/questions';
import { IdSchema } from '../records/id';
import { COUNTDOWNS, HOSTED_BANKERS, QUESTION_SOURCES, HOSTED_MODES } from './limits';
import { NamesSchema, TeamsSchema } from './options';
import { numbersUpTo } from './mode';

const USUAL_TEAMS = 4;

/** Everything on the set-up screen, for every way to play, so that none of it is lost by trying another. */
export const PlanSchema = v.object({
  way: v.picklist(HOSTED_MODES),
  /** A name may be blank. */
  teams: TeamsSchema,
  contestant: ShortTextSchema,
  names: NamesSchema,
  from: v.picklist(QUESTION_SOURCES),
  level: v.picklist(LEVELS),
  topics: TopicsSchema,
  packId: IdSchema,
  /** A saved one's id. Any other stands for the standard ladder. */
  ladderId: IdSchema,
  countdown: v.picklist(COUNTDOWNS),
  missDrops: v.boolean(),
  /** A saved one's id, or a built-in board. */
  boardId: IdSchema,
  banker: v.picklist(HOSTED_BANKERS),
});
export type Plan = v.InferOutput<typeof PlanSchema>;

export const USUAL_PLAN: Plan = {
  way: 'everyone',
  teams: numbersUpTo(USUAL_TEAMS).map(() => ({ name: '', members: [] })),
  contestant: '',
  names: [],
  from: 'level',
  level: USUAL_LEVEL,
  topics: [],
  packId: 'none',
  ladderId: 'standard',
  countdown: 0,
  missDrops: false,
  boardId: 'us',
  banker: 'tv',
};
