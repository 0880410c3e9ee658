// A kind of question decides how a player responds, and how the response is judged. Each kind is one file in this
// folder and one entry in `table.ts`. The rules of a show ask the kind, and never look inside a response themselves.
//
// A response is always a short string, such as `B`. That keeps a game's record a plain list of moves. The cost is that
// a kind with a richer response has to write it as text, and to read it back.

import type { GenericSchema } from 'valibot';

/** The lifelines that help with a question. The other lifeline, Jump, skips the question, so it suits every kind. */
export const AIDS = ['fifty-fifty', 'audience', 'friend'] as const;
export type Aid = (typeof AIDS)[number];

/** The fields that the questions of every kind must have. A kind may add more. */
interface RequiredFields {
  kind: string;
  /** The texts that stand beside the letters on the board. The list is empty for a kind that has none. */
  choices: readonly string[];
  /** The right response. */
  answer: string;
}

/**
 * Everything that differs between kinds of question.
 *
 * `Fields` are the fields of a question that belong to its kind, and `Shown` is the part of them that a viewer may see.
 * `ruledOut` holds the responses that are known to be wrong: those that 50:50 took away, and a first try that missed.
 */
export interface QuestionKind<Fields extends RequiredFields, Shown> {
  /** Checks the kind's own fields when a stored question is read back. */
  fieldsSchema: GenericSchema<unknown, Fields>;
  /**
   * Checks the form of a response, without knowing the question. Responses are stored in one list with other moves, so
   * the schema must not accept a word such as `jump` or `none`.
   */
  responseSchema: GenericSchema<unknown, Fields['answer']>;
  /** Whether a player may give this response. It may be a response of any kind. */
  accepts(question: Fields, response: string, ruledOut: readonly string[]): boolean;
  /** The accepted responses that can each have a key or a button. The list is empty for a kind that is typed in. */
  listedResponses(question: Fields, ruledOut: readonly string[]): Fields['answer'][];
  isRight(question: Fields, response: string): boolean;
  /** Whether a miss can earn a second try. It cannot if only the right answer would be left. */
  allowsSecondTry(question: Fields, ruledOut: readonly string[]): boolean;
  suitsAid(question: Fields, aid: Aid): boolean;
  /** What a viewer may see before the answer is revealed. Build it field by field, so that no secret is copied. */
  shownFields(question: Fields): Shown;
  /** An accepted response as a person reads it. For example, it is the text of choice B, and not "B". */
  responseText(question: Fields, response: Fields['answer']): string;
}
