import { itemsOf, type PackQuestion } from './pack';

type Identity = Pick<PackQuestion, 'kind' | 'text' | 'right' | 'items' | 'picture'>;

/**
 * The key of a pack's question. It includes the right answer and the picture, so that twenty questions that all read
 * "Which flag is this?" are twenty questions. Keys are stored, so their form must never change.
 */
export function keyOfPackQuestion(question: Identity): string {
  const { kind, text, right, picture } = question;
  const answer = kind === 'order' ? itemsOf(question) : right.trim();
  return JSON.stringify([text.trim(), answer, ...(picture ? [picture.file] : [])]);
}
