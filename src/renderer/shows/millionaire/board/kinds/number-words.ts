import type { AskedQuestion } from '../../../../../engine/millionaire/view';
import { hasTolerance, unitPlace, withUnit } from '../../../../../messages/number-answer';
import { aloud, message, numeral, type Message, type Value } from '../../../../../messages/message';
import { withTrueMinus } from '../../../../input/typed-number';
import { spoken } from '../spoken';

type NumberQuestion = AskedQuestion & { kind: 'number' };

/** A longer unit is left out of a sentence on screen, where it might not fit. It is always shown beside the box. */
const LONGEST_UNIT_IN_A_SENTENCE = 12;

export function numberOnScreen({ unit }: NumberQuestion, response: string): Value {
  const fits = unit.length <= LONGEST_UNIT_IN_A_SENTENCE && !unit.includes('\\(');
  return withUnit(numeral(response), fits ? unit : '');
}

/** A short fraction is put into words, or a screen reader would take it for a date. */
export function numberAloud(question: NumberQuestion, response: string): Value {
  const isShortFraction = /^-?\d{1,4}\/\d{1,4}$/.test(response);
  const number = isShortFraction ? aloud(withTrueMinus(response)) : numeral(response);
  return withUnit(number, question.unit, spoken(question, question.unit));
}

export const toleranceNote = (question: NumberQuestion): Message[] =>
  hasTolerance(question)
    ? [message('typed.tolerance', { tolerance: numberOnScreen(question, question.tolerance) })]
    : [];

export function rangeNote(question: NumberQuestion): Message {
  const [from = '0', to = '0'] = question.help.range ?? [];
  const start = unitPlace(question.unit) === 'after' ? numeral(from) : numberOnScreen(question, from);
  return message('aid.range', { from: start, to: numberOnScreen(question, to) });
}
