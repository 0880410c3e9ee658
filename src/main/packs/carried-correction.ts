import { isDeepStrictEqual } from 'node:util';
import type { Correction } from '../../contract/packs';
import type { ListedQuestion } from '../../engine/questions/packs/ticking';

/** What the person has made of a question. With no `right`, they have left its tick to the file. */
export type KeptCorrection = Omit<Correction, 'index' | 'right'> & Partial<Pick<Correction, 'right'>>;

/**
 * The person's work on a question, once the file has been read another way and `before` has become `after`.
 * What they typed stays, and the rest follows the new reading. A tick goes only if its choice has gone.
 */
export function carriedCorrection(
  correction: KeptCorrection,
  before: ListedQuestion,
  after: ListedQuestion,
  isNewEncoding: boolean,
): KeptCorrection {
  // Another encoding changes a choice's letters but not its place. Other columns change its place but not its letters.
  const respelt = (choice: string): string =>
    (isNewEncoding && after.choices[before.choices.indexOf(choice)]) || choice;
  const own = correction.choices.map(respelt);
  const choices = isDeepStrictEqual(correction.choices, before.choices) ? after.choices : own;
  const tick =
    typeof correction.right === 'number' ? choices.indexOf(own[correction.right] ?? '') : correction.right;
  return {
    text: correction.text === before.text ? after.text : correction.text,
    explanation: correction.explanation === before.explanation ? after.explanation : correction.explanation,
    choices,
    ...(tick !== undefined && tick !== -1 && { right: tick }),
  };
}
