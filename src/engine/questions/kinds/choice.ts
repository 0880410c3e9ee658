// Multiple choice: the player picks one of two to four choices, and the response is that choice's letter.

import * as v from 'valibot';
import { present } from '../../result';
import type { QuestionKind } from './kind';

export const LETTERS = ['A', 'B', 'C', 'D'] as const;
export type Letter = (typeof LETTERS)[number];

export interface ChoiceFields {
  kind: 'choice';
  /** Two to four choices, in the order of `LETTERS`. */
  choices: readonly string[];
  answer: Letter;
}

interface ShownChoices {
  kind: 'choice';
  choices: { letter: Letter; text: string }[];
}

const LetterSchema = v.picklist(LETTERS);

export const lettersOf = ({ choices }: Pick<ChoiceFields, 'choices'>): Letter[] =>
  LETTERS.slice(0, choices.length);

const openLetters = (question: ChoiceFields, ruledOut: readonly string[]): Letter[] =>
  lettersOf(question).filter((letter) => !ruledOut.includes(letter));

const textAt = ({ choices }: ChoiceFields, letter: Letter): string =>
  present(choices[LETTERS.indexOf(letter)]);

export const choice: QuestionKind<ChoiceFields, ShownChoices> = {
  fieldsSchema: v.pipe(
    v.object({
      kind: v.literal('choice'),
      choices: v.pipe(v.array(v.string()), v.minLength(2), v.maxLength(LETTERS.length)),
      answer: LetterSchema,
    }),
    v.check((fields) => lettersOf(fields).includes(fields.answer)),
  ),
  responseSchema: LetterSchema,
  accepts: (question, response, ruledOut) =>
    openLetters(question, ruledOut).some((letter) => letter === response),
  listedResponses: openLetters,
  isRight: ({ answer }, response) => response === answer,
  allowsSecondTry: (question, ruledOut) => openLetters(question, ruledOut).length > 1,
  // 50:50 leaves two choices, so the question must have more than two.
  suitsAid: ({ choices }, aid) => aid !== 'fifty-fifty' || choices.length > 2,
  shownFields: (question) => ({
    kind: 'choice',
    choices: lettersOf(question).map((letter) => ({ letter, text: textAt(question, letter) })),
  }),
  responseText: textAt,
};
