import * as v from 'valibot';
import { ShortTextSchema } from '../prize';
import { QuizChoiceSchema } from '../questions/quiz/choice';
import { starterPackWith } from '../questions/quiz/starter-packs';
import { LEVELS, USUAL_LEVEL } from '../questions/syllabus';
import { TopicsSchema } from '../questions/topics/questions';
import { IdSchema } from '../records/id';
import {
  COUNTDOWNS,
  HOSTED_BANKERS,
  HOSTED_MODES,
  MOST_TEAMS,
  QUESTION_SOURCES,
  STANDINGS_TIMES,
} from './limits';
import { EmblemSchema, LookSchema, USUAL_LOOK } from './look';
import { numbersUpTo } from './modes/mode';
import { LengthSchema, LifelinesSchema } from './options';

const USUAL_TEAMS = 4;
const NO_PACK = 'none';

/**
 * The choices that a class remembers from one show to the next. They cover every hosted mode, so that trying another
 * mode loses nothing. A field has a default if format 2 did not store it.
 */
export const LessonSchema = v.object({
  way: v.picklist(HOSTED_MODES),
  isIndividual: v.optional(v.boolean(), false),
  hasPhones: v.optional(v.boolean(), false),
  breaksTiesBySpeed: v.optional(v.boolean(), false),
  from: v.picklist(QUESTION_SOURCES),
  level: v.picklist(LEVELS),
  topics: TopicsSchema,
  quiz: v.optional(QuizChoiceSchema, () => ({ mode: 'quiz-children' as const, subjects: [] })),
  packId: IdSchema,
  /** How many questions Everyone plays asks. Null stands for the whole pack, or else one for each rung of the ladder. */
  length: v.optional(v.nullable(LengthSchema), null),
  /** The id of a saved ladder. Any other id stands for the standard ladder. */
  ladderId: IdSchema,
  countdown: v.picklist(COUNTDOWNS),
  missDrops: v.boolean(),
  standings: v.optional(v.picklist(STANDINGS_TIMES), 'each'),
  lifelinesOff: v.optional(LifelinesSchema, []),
  /** The id of a saved board, or of a built-in one. */
  boardId: IdSchema,
  banker: v.picklist(HOSTED_BANKERS),
});
export type Lesson = v.InferOutput<typeof LessonSchema>;

/** A lesson that was on a starter pack is now on the Quiz, with that pack's subject. */
export function withQuizForStarterPack<Choices extends Lesson>(lesson: Choices): Choices {
  const pack = starterPackWith(lesson.packId);
  if (!pack) return lesson;
  const quiz = { from: 'quiz', quiz: { mode: 'quiz-adults', subjects: pack.subjects } } as const;
  return { ...lesson, packId: NO_PACK, ...(lesson.from === 'pack' && quiz) };
}

/** A team as the host typed it. If its name is blank, it gets its usual name when the show starts. */
const TeamSchema = v.object({ name: ShortTextSchema, emblem: v.optional(EmblemSchema) });
export type Team = v.InferOutput<typeof TeamSchema>;

/** Everything that the set-up screen remembers. */
export const PlanSchema = v.object({
  ...LessonSchema.entries,
  classId: v.optional(v.nullable(IdSchema), null),
  /** The teams of a show with no class. A class has teams of its own. */
  teams: v.pipe(v.array(TeamSchema), v.nonEmpty(), v.maxLength(MOST_TEAMS)),
  contestant: ShortTextSchema,
  contestantEmblem: v.optional(EmblemSchema),
  look: v.optional(LookSchema, USUAL_LOOK),
});
export type Plan = v.InferOutput<typeof PlanSchema>;

export const USUAL_PLAN: Plan = v.parse(PlanSchema, {
  way: 'everyone',
  teams: numbersUpTo(USUAL_TEAMS).map(() => ({ name: '' })),
  contestant: '',
  from: 'level',
  level: USUAL_LEVEL,
  topics: [],
  packId: NO_PACK,
  ladderId: 'standard',
  countdown: 0,
  missDrops: false,
  boardId: 'us',
  banker: 'tv',
} satisfies v.InferInput<typeof PlanSchema>);
