// Sums with whole numbers. "Sum" has its school meaning here: any calculation, such as 7 × 8 or (3 + 4) × 5.
//
// This file holds a sum as a tree, and can evaluate it, print it and give it a key. `form.ts` describes families of
// sums and draws from them, `slips.ts` finds the mistakes that a child might make, and `problem.ts` turns those
// mistakes into wrong choices. `fact.ts` reads a sum back from its text.

import { TABLES, type Operation } from '../syllabus';
import { formatNumber } from '../numbers';

export interface Calculation {
  readonly operation: Operation;
  readonly left: Expression;
  readonly right: Expression;
}
export type Expression = number | Calculation;

/** A calculation on two plain numbers, such as 7 × 8. */
export interface SimpleCalculation extends Calculation {
  readonly left: number;
  readonly right: number;
}

const SIGNS: Record<Operation, string> = { add: '+', subtract: '−', multiply: '×', divide: '÷' };

export const plus = (left: Expression, right: Expression): Calculation => ({ operation: 'add', left, right });
export const minus = (left: Expression, right: Expression): Calculation => ({
  operation: 'subtract',
  left,
  right,
});
export const times = (left: Expression, right: Expression): Calculation => ({
  operation: 'multiply',
  left,
  right,
});
export const over = (left: Expression, right: Expression): Calculation => ({
  operation: 'divide',
  left,
  right,
});
export const sumOf = (terms: readonly Expression[]): Expression => terms.reduce(plus);
export const swapped = ({ operation, left, right }: Calculation): Calculation => ({
  operation,
  left: right,
  right: left,
});

export const isCalculation = (expression: Expression): expression is Calculation =>
  typeof expression !== 'number';
export const isSimple = (calculation: Calculation): calculation is SimpleCalculation =>
  !isCalculation(calculation.left) && !isCalculation(calculation.right);
export const isAdditive = ({ operation }: Calculation): boolean =>
  operation === 'add' || operation === 'subtract';

export function valueOf(expression: Expression): number {
  if (!isCalculation(expression)) return expression;
  const left = valueOf(expression.left);
  const right = valueOf(expression.right);
  if (isAdditive(expression)) return expression.operation === 'add' ? left + right : left - right;
  return expression.operation === 'multiply' ? left * right : left / right;
}

export const calculationsIn = (expression: Expression): Calculation[] =>
  isCalculation(expression)
    ? [...calculationsIn(expression.left), ...calculationsIn(expression.right), expression]
    : [];

/** Prints an expression, with only the brackets that the order of operations needs. */
export function textOf(expression: Expression): string {
  if (!isCalculation(expression)) return formatNumber(expression);
  const { operation, left, right } = expression;
  const [first, second] = [textOf(left), textOf(right)];
  const wrapsFirst = isCalculation(left) && isAdditive(left) && !isAdditive(expression);
  const wrapsSecond = isCalculation(right) ? isAdditive(right) || !isAdditive(expression) : right < 0;
  return `${wrapsFirst ? `(${first})` : first} ${SIGNS[operation]} ${wrapsSecond ? `(${second})` : second}`;
}

/** Prints an expression and its value, such as `8 + 2 = 10`. Any `between` forms go in the middle. */
export const equationOf = (expression: Expression, ...between: Expression[]): string =>
  [expression, ...between, valueOf(expression)].map(textOf).join(' = ');

/**
 * A key that is equal for two sums that differ only in the order of an addition or a product, as 7 × 8 and 8 × 7 do.
 * Keys are stored with what a player knows, so their form must not change.
 */
export function keyOf(expression: Expression): string {
  if (!isCalculation(expression)) return String(expression);
  const [left, right] = [keyOf(expression.left), keyOf(expression.right)];
  const sign = SIGNS[expression.operation];
  const commutes = expression.operation === 'add' || expression.operation === 'multiply';
  return commutes && left > right ? `(${right}${sign}${left})` : `(${left}${sign}${right})`;
}

/** The row and column of a times-table fact or of its division, and null for anything else. */
export function tableCellOf(calculation: Calculation): [number, number] | null {
  if (!isSimple(calculation) || isAdditive(calculation)) return null;
  const row = calculation.operation === 'multiply' ? calculation.left : valueOf(calculation);
  return TABLES.includes(row) && TABLES.includes(calculation.right) ? [row, calculation.right] : null;
}
