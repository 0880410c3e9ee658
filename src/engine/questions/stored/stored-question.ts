// A sum as a game of Practice stores it. The record holds the whole question, so replaying it runs no generator, and
// the code that chose it is free to change. The cost is about half a kilobyte for each question.
//
// A stored question can come from an imported file, so the schema limits everything that a screen will draw. A question
// that fails the schema makes its game a damaged game. The limits may be raised, but never lowered.

import * as v from 'valibot';
import { present } from '../../result';
import { KindFieldsSchema } from '../kinds/table';
import { LETTERS, lettersOf, type Question } from '../question';
import { SkillSchema } from '../topics/questions';
import { topicWith } from '../topics/table';
import type { Diagram } from '../workings/working';
import { MathsTextSchema, StoredPhraseSchema } from './stored-phrase';

const wholeNumber = (least: number, most: number): v.GenericSchema<number> =>
  v.pipe(v.number(), v.integer(), v.minValue(least), v.maxValue(most));

const listOf = <T>(
  item: v.GenericSchema<unknown, T>,
  fewest: number,
  most: number,
): v.GenericSchema<unknown, T[]> => v.pipe(v.array(item), v.minLength(fewest), v.maxLength(most));

/** The most counters, rows, columns, jumps or parts that a diagram may have in one direction. */
const MOST_DRAWN = 30;
const MOST_GROUPS = 4;
const MOST_LINES = 60;
const LARGEST_NUMBER = 1e9;

const count = wholeNumber(0, MOST_DRAWN);
const size = wholeNumber(1, MOST_DRAWN);
const amount = wholeNumber(-LARGEST_NUMBER, LARGEST_NUMBER);

const DiagramSchema: v.GenericSchema<unknown, Diagram> = v.variant('kind', [
  v.object({ kind: v.literal('frames'), first: count, second: count, taken: count }),
  v.object({ kind: v.literal('line'), stops: listOf(amount, 2, MOST_DRAWN) }),
  v.object({ kind: v.literal('array'), columns: size, bands: listOf(size, 1, MOST_GROUPS), taken: count }),
  v.object({
    kind: v.literal('bars'),
    bars: listOf(v.object({ parts: size, shaded: count }), 1, MOST_GROUPS),
    amount: v.optional(amount),
  }),
]);

const CommonFieldsSchema = v.object({
  key: MathsTextSchema,
  text: MathsTextSchema,
  wording: v.optional(StoredPhraseSchema),
  maths: v.optional(MathsTextSchema),
  diagram: v.optional(DiagramSchema),
  hintDiagram: v.optional(DiagramSchema),
  working: v.object({
    method: StoredPhraseSchema,
    lines: listOf(v.union([MathsTextSchema, StoredPhraseSchema]), 1, MOST_LINES),
    diagram: v.nullable(DiagramSchema),
  }),
  hints: v.object({
    removed: listOf(v.picklist(LETTERS), 0, LETTERS.length),
    votes: listOf(wholeNumber(1, LARGEST_NUMBER), 0, LETTERS.length),
  }),
  teaches: v.optional(v.object({ ...SkillSchema.entries, needsChoices: v.optional(v.literal(true)) })),
});

export const StoredQuestionSchema = v.pipe(
  v.intersect([CommonFieldsSchema, KindFieldsSchema]),
  v.check(({ choices, answer, hints }) => {
    const wrong = lettersOf({ choices }).filter((letter) => letter !== answer);
    return (
      choices.every((choice) => v.is(MathsTextSchema, choice)) &&
      hints.votes.length === choices.length &&
      hints.removed.every((letter) => wrong.includes(letter))
    );
  }),
);
export type StoredQuestion = v.InferOutput<typeof StoredQuestionSchema>;

/** Leaves out the fields that `restoreQuestion` can fill in. The question must have a working and hints. */
export function storeQuestion(question: Question): StoredQuestion {
  const { key, text, wording, maths, diagram, hintDiagram, working, hints, teaches } = question;
  const { removed, votes } = present(hints);
  return {
    ...v.parse(KindFieldsSchema, question),
    key,
    text,
    ...(wording && { wording, maths }),
    ...(diagram && { diagram }),
    ...(hintDiagram && { hintDiagram }),
    working: present(working),
    hints: { removed: [...removed], votes: [...votes] },
    ...(teaches && {
      teaches: {
        topic: teaches.topic,
        step: teaches.step,
        ...(teaches.needsChoices && { needsChoices: true }),
      },
    }),
  };
}

export function restoreQuestion({ teaches, ...stored }: StoredQuestion): Question {
  return {
    ...stored,
    isSum: true,
    note: null,
    hints: { ...stored.hints, tip: stored.working.method },
    ...(teaches && { teaches: { ...teaches, topicName: topicWith(teaches.topic).name } }),
  };
}
