// The workings that set a sum out in columns. Their lines say what a teacher says at each column.

import { phrase, type Phrase } from '../phrase';
import type { SimpleCalculation } from '../sums/expression';
import { LAST_TABLE } from '../syllabus';
import { additionSteps, digitsOf, divisionSteps, productSteps, subtractionSteps } from './column-steps';
import type { CarryingStep } from './column-steps';
import { worked, type Line, type Working } from './working';

/** The ones, tens, hundreds and thousands are called by name. */
const NAMED_PLACES = 4;

const nameOf = (place: number): Phrase => phrase(place < NAMED_PLACES ? `place.${place}` : 'place.next');

const inColumns = (method: string, sum: SimpleCalculation, lines: Line[]): Working =>
  worked(phrase(method), lines, { kind: 'written', sums: [sum] });

/** The last column's total is written whole, so it carries nothing. */
const carryingLines = (steps: CarryingStep[], sumOf: (digits: number[]) => string): Line[] =>
  steps.map(({ digits, carriedIn, total }, index) => {
    const sum = carriedIn > 0 ? `${sumOf(digits)} + ${carriedIn}` : sumOf(digits);
    const [place, equation] = [nameOf(index), sum.includes(' ') ? `${sum} = ${total}` : sum];
    if (total < 10 || index === steps.length - 1) return phrase('inColumn', { place, equation });
    return phrase('carrying', { place, equation, digit: total % 10, carry: Math.floor(total / 10) });
  });

export const columnAddition = (left: number, right: number): Working =>
  inColumns('addInColumns', { operation: 'add', left, right }, [
    ...carryingLines(additionSteps([left, right]), (digits) => digits.join(' + ')),
    `${left} + ${right} = ${left + right}`,
  ]);

export function columnSubtraction(left: number, right: number): Working {
  const steps = subtractionSteps(left, right);
  // The columns that would only put zeros before the answer need no line.
  const lines = steps
    .slice(0, String(left - right).length)
    .map(({ gave, got, digit, top, bottom }, index) => {
      const equation = bottom === undefined ? String(top) : `${top} − ${bottom} = ${top - bottom}`;
      // A zero that passed an exchange on has already been dealt with.
      const exchanges = got && !(gave && digit === 0);
      const how = steps[index + 1]?.digit === 0 ? 'exchangingPastZero' : 'exchanging';
      return phrase(exchanges ? how : 'inColumn', { place: nameOf(index), equation });
    });
  return inColumns('takeInColumns', { operation: 'subtract', left, right }, [
    ...lines,
    `${left} − ${right} = ${left - right}`,
  ]);
}

/** The longer number goes on top. */
export function columnMultiplication(left: number, right: number): Working {
  const [top, by] = String(left).length < String(right).length ? [right, left] : [left, right];
  const [sum, asked] = [{ operation: 'multiply', left: top, right: by } as const, `${left} × ${right}`];
  if (by < 10) {
    const lines = carryingLines(productSteps(top, by), (digits) => `${digits.join()} × ${by}`);
    return inColumns('shortMultiplication', sum, [...lines, `${asked} = ${top * by}`]);
  }
  const parts = digitsOf(by).flatMap((digit, place) => (digit > 0 ? digit * 10 ** place : []));
  return inColumns('longMultiplication', sum, [
    ...parts.map((part) => `${top} × ${part} = ${top * part}`),
    phrase('addRows', { equation: `${parts.map((part) => top * part).join(' + ')} = ${top * by}` }),
  ]);
}

/** Whether a division's subtractions are small enough to do in the head. */
export const isShortDivision = (divisor: number): boolean => divisor <= LAST_TABLE;

/** The division must be exact. */
export function columnDivision(left: number, right: number): Working {
  const isShort = isShortDivision(right);
  const lines = divisionSteps(left, right).flatMap(({ place, part, times, left: over }, index): Line[] => {
    if (isShort) {
      const equation = `${part} ÷ ${right} = ${times}`;
      const values = { place: nameOf(place), equation };
      return [over > 0 ? phrase('withRemainder', { ...values, left: over }) : phrase('inColumn', values)];
    }
    const product = `${times} × ${right} = ${times * right}`;
    return [
      index === 0 ? phrase('startWith', { part }) : phrase('bringDown', { digit: part % 10, part }),
      over > 0 ? phrase('leaves', { product, left: over }) : product,
    ];
  });
  return inColumns(isShort ? 'shortDivision' : 'longDivision', { operation: 'divide', left, right }, [
    ...lines,
    `${left} ÷ ${right} = ${left / right}`,
  ]);
}
