import * as v from 'valibot';
import { PracticePlanSchema } from '../records/practice-choice';
import { LEVELS } from '../questions/syllabus';
import { FEWEST_QUESTIONS, PackQuestionSchema, type PackQuestion } from '../questions/packs/pack';
import { FULL_GAME, LETTERS } from '../questions/question';
import { CourseSchema } from '../learning/course';
import { TopicsSchema } from '../questions/topics/questions';
import { RNG_NAMES } from '../random-stream';

const SUMS_FOR_MONEY = [
  v.object({ mode: v.literal('classic'), rng: v.picklist(RNG_NAMES) }),
  v.object({ mode: v.picklist(LEVELS) }),
  v.object({ mode: v.literal('topics'), topics: v.pipe(TopicsSchema, v.nonEmpty()) }),
] as const;

const packId = v.pipe(v.string(), v.maxLength(64));

/** The modes that are played for money. */
export const ContestOptionsSchema = v.variant('mode', [
  ...SUMS_FOR_MONEY,
  v.object({ mode: v.literal('pack'), packId }),
]);
export type ContestOptions = v.InferOutput<typeof ContestOptionsSchema>;

const DrawnQuestionSchema = v.pipe(
  PackQuestionSchema,
  v.check(({ wrong }) => wrong.length > 0 && wrong.length < LETTERS.length),
);

/** What a game took from its pack as it began. */
export interface Drawn {
  title: string;
  edition: number;
  questions: PackQuestion[];
}

export const drawnSchemaOf = (mostQuestions: number): v.GenericSchema<unknown, Drawn> =>
  v.object({
    title: v.string(),
    edition: v.number(),
    questions: v.pipe(
      v.array(DrawnQuestionSchema),
      v.minLength(FEWEST_QUESTIONS),
      v.maxLength(mostQuestions),
    ),
  });

/** A player picks only the pack. Main adds what it draws. */
const PackOptionsSchema = v.object({
  mode: v.picklist(['pack', 'pack-practice']),
  packId,
  drawn: v.optional(drawnSchemaOf(FULL_GAME)),
});

/** Practice. */
const AdaptiveOptionsSchema = v.object({ mode: v.literal('adaptive'), course: CourseSchema });

/** The first release's practice. */
const PracticeOptionsSchema = v.pipe(
  v.object({ mode: v.literal('practice'), ...PracticePlanSchema.entries }),
  v.check(({ operations, facts }) => operations.length + facts.length > 0),
);

export const MillionaireOptionsSchema = v.variant('mode', [
  ...SUMS_FOR_MONEY,
  PackOptionsSchema,
  AdaptiveOptionsSchema,
  PracticeOptionsSchema,
]);
export type MillionaireOptions = v.InferOutput<typeof MillionaireOptionsSchema>;

/** See `standardSetups` in `ShowRules`. */
export const STANDARD_OPTIONS: readonly { code: number; options: ContestOptions }[] = [
  { code: 9, options: { mode: 'starter' } },
  { code: 6, options: { mode: 'junior' } },
  { code: 7, options: { mode: 'standard' } },
  { code: 8, options: { mode: 'expert' } },
  { code: 2, options: { mode: 'classic', rng: 'libc++' } },
  { code: 3, options: { mode: 'classic', rng: 'libstdc++' } },
  { code: 4, options: { mode: 'classic', rng: 'msvc' } },
  { code: 5, options: { mode: 'classic', rng: 'msvc-legacy' } },
];
