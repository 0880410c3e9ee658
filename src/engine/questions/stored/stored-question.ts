// A sum as a game of Practice stores it. The record holds the whole question, so replaying it runs no generator, and
// the code that chose it is free to change. The cost is about half a kilobyte for each question.
//
// A stored question can come from an imported file, so the schema limits everything that a screen will draw. A question
// that fails the schema makes its game a damaged game. The limits may be raised, but never lowered.

import * as v from 'valibot';
import { present } from '../../result';
import { DiagramSchema } from '../diagrams/diagram';
import { LARGEST_NUMBER, listOf, wholeNumber } from '../diagrams/limits';
import { KindFieldsSchema } from '../kinds/table';
import { LETTERS, lettersOf, type Question } from '../question';
import { SkillSchema } from '../topics/questions';
import { topicWith } from '../topics/table';
import { MathsTextSchema, StoredPhraseSchema } from './stored-phrase';

const MOST_LINES = 60;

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
