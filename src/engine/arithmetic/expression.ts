import type { Operation } from '../millionaire/options';
import { formatNumber } from '../millionaire/question';

export interface Step {
  readonly operation: Operation;
  readonly left: Expression;
  readonly right: Expression;
}
export type Expression = number | Step;

/** A step that can be done at once, with no other before it. */
export interface SimpleStep extends Step {
  readonly left: number;
  readonly right: number;
}

export const SIGNS: Record<Operation, string> = { add: '+', subtract: '−', multiply: '×', divide: '÷' };

/** The times tables run to 12 × 12. */
export const TABLES: readonly number[] = Array.from({ length: 12 }, (_, index) => index + 1);

export const plus = (left: Expression, right: Expression): Step => ({ operation: 'add', left, right });
export const minus = (left: Expression, right: Expression): Step => ({ operation: 'subtract', left, right });
export const times = (left: Expression, right: Expression): Step => ({ operation: 'multiply', left, right });
export const over = (left: Expression, right: Expression): Step => ({ operation: 'divide', left, right });
export const negated = (expression: Expression): Step => minus(0, expression);
export const swapped = ({ operation, left, right }: Step): Step => ({ operation, left: right, right: left });

export const isStep = (expression: Expression): expression is Step => typeof expression !== 'number';
export const isSimple = (step: Step): step is SimpleStep => !isStep(step.left) && !isStep(step.right);
export const isAdditive = ({ operation }: Step): boolean => operation === 'add' || operation === 'subtract';

export function valueOf(expression: Expression): number {
  if (!isStep(expression)) return expression;
  const left = valueOf(expression.left);
  const right = valueOf(expression.right);
  if (isAdditive(expression)) return expression.operation === 'add' ? left + right : left - right;
  return expression.operation === 'multiply' ? left * right : left / right;
}

export const stepsOf = (expression: Expression): Step[] =>
  isStep(expression) ? [...stepsOf(expression.left), ...stepsOf(expression.right), expression] : [];

/** With only the brackets that the order of operations needs. */
export function textOf(expression: Expression): string {
  if (!isStep(expression)) return formatNumber(expression);
  const { operation, left, right } = expression;
  if (operation === 'subtract' && left === 0) return isStep(right) ? `−(${textOf(right)})` : textOf(-right);
  const [first, second] = [textOf(left), textOf(right)];
  const wrapsFirst = isStep(left) && isAdditive(left) && !isAdditive(expression);
  const wrapsSecond = isStep(right) ? isAdditive(right) || !isAdditive(expression) : right < 0;
  return `${wrapsFirst ? `(${first})` : first} ${SIGNS[operation]} ${wrapsSecond ? `(${second})` : second}`;
}

/** Equal for two questions that differ only in the order of a sum or a product, as 7 × 8 and 8 × 7 do. */
export function keyOf(expression: Expression): string {
  if (!isStep(expression)) return String(expression);
  const [left, right] = [keyOf(expression.left), keyOf(expression.right)];
  const sign = SIGNS[expression.operation];
  const commutes = expression.operation === 'add' || expression.operation === 'multiply';
  return commutes && left > right ? `(${right}${sign}${left})` : `(${left}${sign}${right})`;
}

/** The row and column of a times-table fact or of its division, and null for anything else. */
export function tableCellOf(step: Step): [number, number] | null {
  if (!isSimple(step) || isAdditive(step)) return null;
  const row = step.operation === 'multiply' ? step.left : valueOf(step);
  return TABLES.includes(row) && TABLES.includes(step.right) ? [row, step.right] : null;
}
