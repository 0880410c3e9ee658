import * as v from 'valibot';
import { PracticePlanSchema } from '../questions/arithmetic/practice-choice';
import { LEVELS } from '../questions/arithmetic/syllabus';
import { RNG_NAMES } from '../random-stream';

/** The modes that are played for money. */
export const ContestOptionsSchema = v.variant('mode', [
  v.object({ mode: v.literal('classic'), rng: v.picklist(RNG_NAMES) }),
  v.object({ mode: v.picklist(LEVELS) }),
]);
export type ContestOptions = v.InferOutput<typeof ContestOptionsSchema>;

const PracticeOptionsSchema = v.pipe(
  v.object({ mode: v.literal('practice'), ...PracticePlanSchema.entries }),
  v.check(({ operations, facts }) => operations.length + facts.length > 0),
);

export const MillionaireOptionsSchema = v.variant('mode', [
  ...ContestOptionsSchema.options,
  PracticeOptionsSchema,
]);
export type MillionaireOptions = v.InferOutput<typeof MillionaireOptionsSchema>;

/** See `standardSetups` in `ShowRules`. */
export const STANDARD_OPTIONS: readonly { code: number; options: ContestOptions }[] = [
  { code: 6, options: { mode: 'junior' } },
  { code: 7, options: { mode: 'standard' } },
  { code: 8, options: { mode: 'expert' } },
  { code: 2, options: { mode: 'classic', rng: 'libc++' } },
  { code: 3, options: { mode: 'classic', rng: 'libstdc++' } },
  { code: 4, options: { mode: 'classic', rng: 'msvc' } },
  { code: 5, options: { mode: 'classic', rng: 'msvc-legacy' } },
];
