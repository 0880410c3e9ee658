import type { Question } from '../engine/questions/question';
import type { Working } from '../engine/questions/workings/working';
import type { Words } from './words';

type Asked = Pick<Question, 'text' | 'wording'>;

export const textOfSum = ({ text, wording }: Asked, words: Words): string => words.say(wording ?? text);

/** A bare sum, such as `7 × 8` or "Half of 14", wants "= ?" after it. */
export const isBare = (said: string): boolean => !/[?？]/.test(said);

/** A whole working on one line, with a full stop after each step. */
export const workingInOneLine = ({ method, lines }: Working, words: Words): string =>
  words.sayAll([method, ...lines]);
