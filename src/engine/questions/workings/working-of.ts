import { phrase, type Phrase } from '../phrase';
import { worked, type Line, type Working } from './working';
import {
  calculationsIn,
  equationOf,
  isAdditive,
  isCalculation,
  isSimple,
  tableCellOf,
  textOf,
  valueOf,
  type Calculation,
  type SimpleCalculation,
} from '../sums/expression';
import { adding } from './adding';
import { dividing } from './dividing';
import { multiplying } from './multiplying';
import { takingAway } from './taking-away';

const METHODS = { add: adding, subtract: takingAway, multiply: multiplying, divide: dividing };

function belowZero(difference: SimpleCalculation): Working {
  const { left, right } = difference;
  const { lines } = takingAway(right, left);
  return worked(phrase('belowZero', { large: right, small: left }), [...lines, equationOf(difference)]);
}

/** The lines for one operation of a longer question. Only a product or a division beyond the tables gets several. */
function linesOfPart({ operation, left, right }: Calculation): Line[] {
  const part = { operation, left: valueOf(left), right: valueOf(right) };
  if (isAdditive(part) || tableCellOf(part)) return [equationOf(part)];
  const { method, lines } = METHODS[operation](Math.abs(part.left), Math.abs(part.right));
  const signed = part.left < 0 || part.right < 0 ? [equationOf(part)] : [];
  return [method, ...lines, ...signed];
}

function orderOf(question: Calculation): Phrase {
  const parts = calculationsIn(question);
  if (textOf(question).includes('(')) return phrase('bracketsFirst');
  if (parts.every((part) => isAdditive(part) === isAdditive(question))) return phrase('leftToRight');
  return phrase('productsFirst');
}

/** The operations in the order of working: the brackets first and then the rest, each from left to right. */
function inOrder(question: Calculation): Calculation[] {
  const parts = calculationsIn(question);
  const brackets = parts
    .filter((part) => !isAdditive(part))
    .flatMap(({ left, right }) => [left, right].filter(isCalculation).filter(isAdditive));
  return [...new Set([...brackets.flatMap(calculationsIn), ...parts])];
}

/** The working for a sum. Every number written in the sum must be whole and positive. */
export function workingOf(question: Calculation): Working {
  if (!isSimple(question)) return worked(orderOf(question), inOrder(question).flatMap(linesOfPart));
  if (valueOf(question) < 0) return belowZero(question);
  return METHODS[question.operation](question.left, question.right);
}
