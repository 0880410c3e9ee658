// An order question: the player puts three or four things in order. The things stand beside letters, as choices do, and
// the response is those letters from first to last, such as `CAB`. It is right only if all of them are in place.

import * as v from 'valibot';
import { present } from '../../result';
import { LETTERS, lettersOf, type Letter } from './choice';
import type { QuestionKind } from './kind';

export const FEWEST_TO_ORDER = 3;
export const MOST_TO_ORDER = LETTERS.length;

export type Ordering = `${Letter}${Letter}${Letter}${Letter | ''}`;

export interface OrderFields {
  kind: 'order';
  /** The things to put in order, shuffled, in the order of `LETTERS`. */
  choices: readonly string[];
  answer: Ordering;
}

interface ShownOrder {
  kind: 'order';
  choices: { letter: Letter; text: string }[];
}

/** Whether the text is the first three or four letters, each once, in any order. */
export const isOrdering = (text: unknown): text is Ordering =>
  typeof text === 'string' &&
  text.length >= FEWEST_TO_ORDER &&
  text.length <= MOST_TO_ORDER &&
  LETTERS.slice(0, text.length).every((letter) => text.includes(letter));

export const orderingOf = (letters: readonly Letter[]): Ordering => v.parse(OrderingSchema, letters.join(''));

export const lettersIn = (ordering: Ordering): Letter[] =>
  [...ordering].map((written) => present(LETTERS.find((letter) => letter === written)));

const OrderingSchema = v.custom<Ordering>(isOrdering);

const textAt = ({ choices }: OrderFields, letter: Letter): string =>
  present(choices[LETTERS.indexOf(letter)]);

export const order: QuestionKind<OrderFields, ShownOrder> = {
  fieldsSchema: v.pipe(
    v.object({ kind: v.literal('order'), choices: v.array(v.string()), answer: OrderingSchema }),
    v.check(({ choices, answer }) => choices.length === answer.length),
  ),
  responseSchema: OrderingSchema,
  accepts: ({ choices }, response, ruledOut) =>
    isOrdering(response) && response.length === choices.length && !ruledOut.includes(response),
  listedResponses: () => [],
  isRight: ({ answer }, response) => response === answer,
  allowsSecondTry: () => true,
  // For an order, 50:50 places the first thing.
  suitsAid: (_question, aid) => aid !== 'audience',
  shownFields: (question) => ({
    kind: 'order',
    choices: lettersOf(question).map((letter) => ({ letter, text: textAt(question, letter) })),
  }),
  responseText: (question, response) =>
    lettersIn(response)
      .map((letter) => textAt(question, letter))
      .join(' → '),
};
