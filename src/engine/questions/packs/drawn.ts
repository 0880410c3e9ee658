import * as v from 'valibot';
import { LETTERS } from '../question';
import { FEWEST_QUESTIONS, hasAnswer, PackQuestionSchema, type PackQuestion } from './pack';

const DrawnQuestionSchema = v.pipe(
  PackQuestionSchema,
  v.check((question) =>
    question.kind ? hasAnswer(question) : question.wrong.length > 0 && question.wrong.length < LETTERS.length,
  ),
);

/** What a game took from its pack when it began. */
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
