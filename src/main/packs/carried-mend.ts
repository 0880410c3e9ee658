import { isDeepStrictEqual } from 'node:util';
import type { Mend } from '../../contract/packs';
import type { ListedQuestion } from '../../engine/questions/packs/ticking';

/** What the person has made of a question. With no `right`, they have left its tick to the file. */
export type OwnWork = Omit<Mend, 'index' | 'right'> & Partial<Pick<Mend, 'right'>>;

/**
 * The person's work on a question, once the file has been read another way and `before` has become `after`.
 * What they typed stays, and the rest follows the new reading. A tick goes only if its choice has gone.
 */
export function carriedMend(
  mend: OwnWork,
  before: ListedQuestion,
  after: ListedQuestion,
  isNewEncoding: boolean,
): OwnWork {
  // Another encoding changes a choice's letters but not its place. Other columns change its place but not its letters.
  const respelt = (choice: string): string =>
    (isNewEncoding && after.choices[before.choices.indexOf(choice)]) || choice;
  const own = mend.choices.map(respelt);
  const choices = isDeepStrictEqual(mend.choices, before.choices) ? after.choices : own;
  const tick = typeof mend.right === 'number' ? choices.indexOf(own[mend.right] ?? '') : mend.right;
  return {
    text: mend.text === before.text ? after.text : mend.text,
    explanation: mend.explanation === before.explanation ? after.explanation : mend.explanation,
    choices,
    ...(tick !== undefined && tick !== -1 && { right: tick }),
  };
}
