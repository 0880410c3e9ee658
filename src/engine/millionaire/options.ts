import * as v from 'valibot';
import { TABLES } from '../arithmetic/expression';
import { parseFact } from '../arithmetic/fact';
import { RNG_NAMES } from '../random-stream';
import { LETTERS } from './question';

export const LEVELS = ['junior', 'standard', 'expert'] as const;
export type Level = (typeof LEVELS)[number];

export const OPERATIONS = ['add', 'subtract', 'multiply', 'divide'] as const;
export type Operation = (typeof OPERATIONS)[number];

/** The modes that are played for money. */
export const ContestOptionsSchema = v.variant('mode', [
  v.object({ mode: v.literal('classic'), rng: v.picklist(RNG_NAMES) }),
  v.object({ mode: v.picklist(LEVELS) }),
]);

const OperationsSchema = v.array(v.picklist(OPERATIONS));

export const PracticeChoiceSchema = v.object({
  level: v.picklist(LEVELS),
  operations: v.pipe(OperationsSchema, v.nonEmpty('Choose at least one operation.')),
  /** With none, multiplying and dividing follow the level. */
  tables: v.array(v.picklist(TABLES, 'A times table is a whole number from 1 to 12.')),
});

const FactSchema = v.pipe(
  v.string(),
  v.check((text) => parseFact(text) !== null, 'A fact is a question with a whole answer, such as 7 × 8.'),
);

const PracticeOptionsSchema = v.pipe(
  v.object({
    mode: v.literal('practice'),
    ...PracticeChoiceSchema.entries,
    /** With none, the game asks only the facts. */
    operations: OperationsSchema,
    facts: v.array(FactSchema),
  }),
  v.check(
    ({ operations, facts }) => operations.length + facts.length > 0,
    'Practice needs an operation or a fact.',
  ),
);
export type PracticeOptions = v.InferOutput<typeof PracticeOptionsSchema>;

export const MillionaireOptionsSchema = v.variant('mode', [
  ...ContestOptionsSchema.options,
  PracticeOptionsSchema,
]);
export type MillionaireOptions = v.InferOutput<typeof MillionaireOptionsSchema>;
export type Mode = MillionaireOptions['mode'];

/** The lifelines that help with a question, where Jump leaves it. */
export const AIDS = ['fifty-fifty', 'audience', 'friend'] as const;
export type Aid = (typeof AIDS)[number];

export const LIFELINES = ['jump', ...AIDS] as const;
export type Lifeline = (typeof LIFELINES)[number];

export const MILLIONAIRE_MOVES = [...LETTERS, ...LIFELINES, 'withdraw'] as const;
export const MillionaireMoveSchema = v.picklist(MILLIONAIRE_MOVES);
export type MillionaireMove = (typeof MILLIONAIRE_MOVES)[number];
