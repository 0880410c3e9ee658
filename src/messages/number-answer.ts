// How the answer to a number question is written, on screen, in a report and on paper.

import type { AskedQuestion } from '../engine/millionaire/view';
import type { NumberFields } from '../engine/questions/kinds/number';
import { message, numeral, type Message, type Value } from './message';

/** A money sign goes before its number, and a sign such as ° touches its end. Any other unit follows after a space. */
export function unitPlace(unit: string): 'before' | 'touching' | 'after' {
  if (/^[A-Z]{0,2}\p{Sc}$/u.test(unit)) return 'before';
  return /^[°%′″]$/.test(unit) ? 'touching' : 'after';
}

/** `shownAs` takes the unit's place where it is to be read aloud. */
export function withUnit(number: Value, unit: string, shownAs: Value = unit): Value {
  const place = unitPlace(unit);
  return unit === '' ? number : message(`typed.unit.${place}`, { number, unit: shownAs });
}

const hasTolerance = ({ tolerance }: Pick<NumberFields, 'tolerance'>): boolean =>
  /[1-9]/.test(tolerance.split('/')[0] ?? '');

/** The answer with its tolerance and its unit, such as 9.8 ± 0.1 m/s. The unit may hold LaTeX. */
export function numberAnswer(question: Pick<NumberFields, 'tolerance' | 'unit'> & { answer: string }): Value {
  const [number, tolerance] = [numeral(question.answer), numeral(question.tolerance)];
  return withUnit(
    hasTolerance(question) ? message('typed.plusOrMinus', { number, tolerance }) : number,
    question.unit,
  );
}

export type NumberQuestion = AskedQuestion & { kind: 'number' };

/** A longer unit is left out of a sentence on screen, where it might not fit. It is always shown beside the box. */
const LONGEST_UNIT_IN_A_SENTENCE = 12;

export function numberOnScreen({ unit }: NumberQuestion, response: string): Value {
  const fits = unit.length <= LONGEST_UNIT_IN_A_SENTENCE && !unit.includes('\\(');
  return withUnit(numeral(response), fits ? unit : '');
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
