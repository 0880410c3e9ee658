// How the answer to a number question is written, on screen, in a report and on paper.

import type { NumberFields } from '../engine/questions/kinds/number';
import { message, numeral, type Value } from './message';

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

export const hasTolerance = ({ tolerance }: Pick<NumberFields, 'tolerance'>): boolean =>
  /[1-9]/.test(tolerance.split('/')[0] ?? '');

/** The answer with its tolerance and its unit, such as 9.8 ± 0.1 m/s. The unit may hold LaTeX. */
export function numberAnswer(question: Pick<NumberFields, 'tolerance' | 'unit'> & { answer: string }): Value {
  const [number, tolerance] = [numeral(question.answer), numeral(question.tolerance)];
  return withUnit(
    hasTolerance(question) ? message('typed.plusOrMinus', { number, tolerance }) : number,
    question.unit,
  );
}
