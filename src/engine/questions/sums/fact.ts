import {
  isCalculation,
  minus,
  over,
  plus,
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
