import * as v from 'valibot';
import { parseFact } from '../questions/sums/fact';
import { FORM_LEVELS, OPERATIONS, TABLES } from '../questions/syllabus';

const OperationsSchema = v.array(v.picklist(OPERATIONS));

// The first release's practice. Its stored games still replay, and its last choice still picks a player's tables.

export const PracticeChoiceSchema = v.object({
  level: v.picklist(FORM_LEVELS),
  operations: v.pipe(OperationsSchema, v.nonEmpty()),
  /** With none, multiplying and dividing follow the level. */
  tables: v.array(v.picklist(TABLES)),
});

const FactSchema = v.pipe(
  v.string(),
  v.check((text) => parseFact(text) !== null),
);

/** What one game of practice asks: that choice, and the facts to bring back. */
export const PracticePlanSchema = v.object({
  ...PracticeChoiceSchema.entries,
  /** With none, the game asks only the facts. */
  operations: OperationsSchema,
  facts: v.array(FactSchema),
});
export type PracticePlan = v.InferOutput<typeof PracticePlanSchema>;
