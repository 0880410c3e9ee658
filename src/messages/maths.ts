import type { Question } from '../engine/questions/question';
import type { Working } from '../engine/questions/workings/working';
import type { Words } from './words';

type Asked = Pick<Question, 'text' | 'wording'>;

export const textOfSum = ({ text, wording }: Asked, words: Words): string => words.say(wording ?? text);

/**
 * Whether the text is a sum with no question mark, such as `7 × 8` or "Half of 14". Such a sum is shown with "= ?"
 * after it.
 */
export const isBare = (said: string): boolean => !/[?？]/.test(said);

/** Writes a whole working as one line of text, with full stops between its lines. */
export const workingInOneLine = ({ method, lines }: Working, words: Words): string =>
  words.sayAll([method, ...lines]);
