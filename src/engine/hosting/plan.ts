import * as v from 'valibot';
import { ShortTextSchema } from '../prize';
import { LEVELS, USUAL_LEVEL } from '../questions/syllabus';
import { TopicsSchema } from '../questions/topics/questions';
import { IdSchema } from '../records/id';
import { COUNTDOWNS, HOSTED_BANKERS, QUESTION_SOURCES, HOSTED_MODES } from './limits';
import { NamesSchema, TeamsSchema } from './options';
import { numbersUpTo } from './modes/mode';

const USUAL_TEAMS = 4;

/** Everything on the set-up screen. It has the fields of every hosted mode, so that trying another mode loses nothing. */
export const PlanSchema = v.object({
  way: v.picklist(HOSTED_MODES),
  /** A team's name may be blank. The team then gets its usual name when the show starts. */
  teams: TeamsSchema,
  contestant: ShortTextSchema,
  names: NamesSchema,
  from: v.picklist(QUESTION_SOURCES),
  level: v.picklist(LEVELS),
  topics: TopicsSchema,
  packId: IdSchema,
  /** The id of a saved ladder. Any other id stands for the standard ladder. */
  ladderId: IdSchema,
  countdown: v.picklist(COUNTDOWNS),
  missDrops: v.boolean(),
  /** The id of a saved board, or of a built-in one. */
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
