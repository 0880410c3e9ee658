import type { AskedQuestion } from '../../../../engine/millionaire/view';
import { aloud, type Value } from '../../../../messages/message';

/**
 * Prepares some text of a question for screen readers. Given the raw text, they would read a fraction as a date, and
 * spell out the brackets around LaTeX.
 */
export const spoken = ({ isSum }: AskedQuestion, text: string): Value =>
  isSum ? aloud(text) : { written: text };

/** The text that stands beside a letter, as screen readers hear it. */
export const thingAloud = (question: AskedQuestion, letter: string): Value =>
  spoken(question, question.choices.find((choice) => choice.letter === letter)?.text ?? '');
