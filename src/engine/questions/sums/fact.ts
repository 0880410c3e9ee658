import {
  isAdditive,
  isSimple,
  isCalculation,
  minus,
  over,
  plus,
  calculationsIn,
  swapped,
  textOf,
  times,
  valueOf,
  type Expression,
  type Calculation,
} from './expression';

const MAX_LENGTH = 30;
const MAX_VALUE = 999_999;

/**
 * Reads tokens without checking them. `parseFact` then refuses any result that does not print back as the same text.
 */
function read(tokens: string[]): Expression {
  const operand = (): Expression => {
    const token = tokens.shift();
    if (token !== '(') return Number(token);
    const inner = read(tokens);
    tokens.shift();
    return inner;
  };
  const product = (): Expression => {
    let result = operand();
    while (tokens[0] === '×' || tokens[0] === '÷') {
      result = (tokens.shift() === '×' ? times : over)(result, operand());
    }
    return result;
  };
  let result = product();
  while (tokens[0] === '+' || tokens[0] === '−') {
    result = (tokens.shift() === '+' ? plus : minus)(result, product());
  }
  return result;
}

function isWorkable(expression: Expression): boolean {
  const size = Math.abs(valueOf(expression));
  if (!Number.isInteger(size) || size === 0 || size > MAX_VALUE) return false;
  return !isCalculation(expression) || (isWorkable(expression.left) && isWorkable(expression.right));
}

/** Reads a sum as the board shows it. Returns null unless every number and every partial result is whole and not 0. */
export function parseFact(text: string): Calculation | null {
  if (text.length > MAX_LENGTH) return null;
  const fact = read(text.match(/\d+|\S/g) ?? []);
  return isCalculation(fact) && isWorkable(fact) && textOf(fact) === text ? fact : null;
}

/** Other questions that teach the same thing, such as 8 × 7 and 56 ÷ 7 for 7 × 8. There is always one. */
export function relativesOf(fact: Calculation): Calculation[] {
  if (!isSimple(fact)) return calculationsIn(fact).filter(isSimple);
  const { operation, left, right } = fact;
  const value = valueOf(fact);
  if (value < 0) return [swapped(fact)];
  const [join, part] = isAdditive(fact) ? [plus, minus] : [times, over];
  const family =
    operation === 'add' || operation === 'multiply'
      ? [part(value, left), swapped(fact), part(value, right)]
      : [join(value, right), part(left, value), join(right, value)];
  return family.filter((relative) => textOf(relative) !== textOf(fact));
}
