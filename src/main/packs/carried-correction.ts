import { isDeepStrictEqual } from 'node:util';
import type { Correction } from '../../contract/packs';
import type { ListedQuestion } from '../../engine/questions/packs/ticking';

/** The person's correction of a question. A tick, a unit or the like that is missing still comes from the file. */
export type KeptCorrection = Omit<Correction, 'index' | 'right'> & Partial<Pick<Correction, 'right'>>;

/**
 * Carries a correction over to a new reading of the file, in which the question `before` has become `after`. What the
 * person typed stays, and the rest follows the new reading. Their tick is dropped only if its choice has gone.
 */
export function carriedCorrection(
  correction: KeptCorrection,
  before: ListedQuestion,
  after: ListedQuestion,
  isNewEncoding: boolean,
): KeptCorrection {
  // A new encoding changes a choice's text but not its place. New columns change its place but not its text.
  const respelt = (choice: string): string =>
    (isNewEncoding && after.choices[before.choices.indexOf(choice)]) || choice;
  const own = correction.choices.map(respelt);
  const isNewKind = before.kind !== after.kind;
  const choices = isNewKind || isDeepStrictEqual(correction.choices, before.choices) ? after.choices : own;
  const { right, ...others } = correction;
  const tick = typeof right === 'number' ? choices.indexOf(own[right] ?? '') : right;
  return {
    ...others,
    text: correction.text === before.text ? after.text : correction.text,
    explanation: correction.explanation === before.explanation ? after.explanation : correction.explanation,
    choices,
    ...(tick !== undefined && tick !== -1 && !isNewKind && { right: tick }),
  };
}
