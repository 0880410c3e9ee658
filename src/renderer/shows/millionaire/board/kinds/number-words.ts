import { withUnit, type NumberQuestion } from '../../../../../messages/number-answer';
import { aloud, numeral, type Value } from '../../../../../messages/message';
import { withTrueMinus } from '../../../../input/typed-number';
import { spoken } from '../spoken';

/** A short fraction is put into words, or a screen reader would take it for a date. */
export function numberAloud(question: NumberQuestion, response: string): Value {
  const isShortFraction = /^-?\d{1,4}\/\d{1,4}$/.test(response);
  const number = isShortFraction ? aloud(withTrueMinus(response)) : numeral(response);
  return withUnit(number, question.unit, spoken(question, question.unit));
}
