import type { PackQuestion } from './pack';

/**
 * The key of a pack's question. It includes the right answer, so that twenty questions that all read "Which flag is
 * this?" are twenty questions. Keys are stored, so their form must never change.
 */
export const keyOfPackQuestion = ({ text, right }: Pick<PackQuestion, 'text' | 'right'>): string =>
  JSON.stringify([text.trim(), right.trim()]);
