// What a player or a host chooses for the Quiz, and what a record keeps of the questions that were drawn.

import * as v from 'valibot';
import { FEWEST_QUESTIONS } from '../packs/pack';
import { PictureSchema } from '../picture';
import { LETTERS } from '../question';
import { GRADES, QUIZ_MODES, QUIZ_SUBJECTS } from './bank';

/** An empty list stands for all the subjects. */
const SubjectsSchema = v.pipe(v.array(v.picklist(QUIZ_SUBJECTS)), v.maxLength(QUIZ_SUBJECTS.length));

export const QuizChoiceSchema = v.object({ mode: v.picklist(QUIZ_MODES), subjects: SubjectsSchema });
export type QuizChoice = v.InferOutput<typeof QuizChoiceSchema>;

/** A record holds its questions whole, in the language in which it began, so that the bank is free to change. */
const DrawnQuestionSchema = v.object({
  id: v.pipe(v.string(), v.nonEmpty()),
  subject: v.picklist(QUIZ_SUBJECTS),
  grade: v.picklist(GRADES),
  text: v.string(),
  right: v.string(),
  wrong: v.pipe(v.array(v.string()), v.nonEmpty(), v.maxLength(LETTERS.length - 1)),
  explanation: v.string(),
  picture: v.optional(PictureSchema),
});
export type DrawnQuestion = v.InferOutput<typeof DrawnQuestionSchema>;

export const drawnQuestionsUpTo = (most: number): v.GenericSchema<unknown, DrawnQuestion[]> =>
  v.pipe(v.array(DrawnQuestionSchema), v.minLength(FEWEST_QUESTIONS), v.maxLength(most));
