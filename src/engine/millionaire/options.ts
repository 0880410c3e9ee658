// The options of a game of Millionaire. They are stored with every game, so a released mode must stay readable.

import * as v from 'valibot';
import { LEVELS } from '../questions/syllabus';
import { drawnSchemaOf } from '../questions/packs/drawn';
import { FULL_GAME } from '../questions/question';
import { drawnQuestionsUpTo, QuizChoiceSchema } from '../questions/quiz/choice';
import { starterPackWith } from '../questions/quiz/starter-packs';
import { StoredQuestionSchema } from '../questions/stored/stored-question';
import { FocusSchema } from '../learning/focus';
import { TopicsSchema } from '../questions/topics/questions';
import { RNG_NAMES } from '../random-stream';

/** A short game has seven questions. It is not a standard setup, so it has no game code and no score table. */
const short = v.optional(v.literal(true));

const SUMS_FOR_MONEY = [
  v.object({ mode: v.literal('classic'), rng: v.picklist(RNG_NAMES) }),
  v.object({ mode: v.picklist(LEVELS), short }),
  v.object({ mode: v.literal('starter-2'), short }),
  v.object({ mode: v.literal('topics'), topics: v.pipe(TopicsSchema, v.nonEmpty()) }),
] as const;

const packId = v.pipe(v.string(), v.maxLength(64));

/** The modes that are played for money, apart from the Quiz, which a player remembers beside them. */
export const ContestOptionsSchema = v.variant('mode', [
  ...SUMS_FOR_MONEY,
  v.object({ mode: v.literal('pack'), packId }),
]);
export type ContestOptions = v.InferOutput<typeof ContestOptionsSchema>;

/** A player picks only the pack. Main adds the questions in `drawn` when the game starts. */
const PackOptionsSchema = v.object({
  mode: v.picklist(['pack', 'pack-practice']),
  packId,
  drawn: v.optional(drawnSchemaOf(FULL_GAME)),
});

/** A player picks the mode and the subjects. Main adds the `questions` when the game starts. */
const QuizOptionsSchema = v.object({
  ...QuizChoiceSchema.entries,
  short,
  questions: v.optional(drawnQuestionsUpTo(FULL_GAME)),
});
export type QuizGameOptions = v.InferOutput<typeof QuizOptionsSchema>;

/** Practice. The questions are added as the game goes on: see `practice.ts`. */
const AdaptiveOptionsSchema = v.object({
  mode: v.literal('adaptive'),
  focus: FocusSchema,
  /** Every question that the player has reached. */
  asked: v.pipe(v.array(StoredQuestionSchema), v.nonEmpty(), v.maxLength(FULL_GAME)),
});
export type AdaptiveOptions = v.InferOutput<typeof AdaptiveOptionsSchema>;

/** A game of the first release's practice, which had no second tries. The migration wrote out all of its questions. */
const FirstPracticeOptionsSchema = v.object({
  mode: v.literal('practice'),
  asked: v.pipe(v.array(StoredQuestionSchema), v.length(FULL_GAME)),
});

export const MillionaireOptionsSchema = v.variant('mode', [
  ...SUMS_FOR_MONEY,
  PackOptionsSchema,
  QuizOptionsSchema,
  AdaptiveOptionsSchema,
  FirstPracticeOptionsSchema,
]);
export type MillionaireOptions = v.InferOutput<typeof MillionaireOptionsSchema>;

/**
 * The Starter show is the mode `starter-2`, which has second tries. The mode `starter` asks the same questions with one
 * try. It is kept for released codes and games, and hosting and the command line draw their questions from it.
 * The Quiz has replaced the starter packs.
 */
export function successorOf(options: MillionaireOptions): MillionaireOptions | null {
  const starterPack = 'packId' in options && starterPackWith(options.packId);
  if (starterPack) return { mode: 'quiz-adults', subjects: starterPack.subjects };
  return options.mode === 'starter' ? { mode: 'starter-2' } : null;
}

/** The options that have a game code. A `code` must never change: see `standardSetups` in `ShowRules`. */
export const STANDARD_OPTIONS: readonly { code: number; options: ContestOptions }[] = [
  { code: 10, options: { mode: 'starter-2' } },
  { code: 9, options: { mode: 'starter' } },
  { code: 6, options: { mode: 'junior' } },
  { code: 7, options: { mode: 'standard' } },
  { code: 8, options: { mode: 'expert' } },
  { code: 2, options: { mode: 'classic', rng: 'libc++' } },
  { code: 3, options: { mode: 'classic', rng: 'libstdc++' } },
  { code: 4, options: { mode: 'classic', rng: 'msvc' } },
  { code: 5, options: { mode: 'classic', rng: 'msvc-legacy' } },
];
