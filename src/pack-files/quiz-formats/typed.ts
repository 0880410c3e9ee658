import type { DraftQuestion } from '../draft';

export type TypedAnswers = Pick<DraftQuestion, 'kind' | 'choices' | 'right' | 'alsoAccepted' | 'decimalSign'>;

/** A typed answer, from all those that earn full marks. */
export const typedAnswers = ([first = '', ...alsoAccepted]: string[]): TypedAnswers => ({
  choices: [first],
  right: [0],
  alsoAccepted,
});

/** The answer of a numerical question. These formats write numbers with a decimal point, in every country. */
export function statedNumber(accepted: string[]): TypedAnswers {
  const choices = [...new Set(accepted)];
  const wasTypedByHand = choices.some((answer) => answer.includes(','));
  return {
    kind: 'number',
    choices,
    right: [...choices.keys()],
    ...(!wasTypedByHand && { decimalSign: '.' }),
  };
}
