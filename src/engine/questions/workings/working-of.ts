import { MOST_WRITTEN_SUMS } from '../diagrams/place-value';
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

/** Sums of numbers below this are done in the head. */
const MENTAL = 100;

function belowZero(difference: SimpleCalculation): Working {
  const { left, right } = difference;
  const { lines, diagram } = takingAway(right, left);
  return worked(
    phrase('belowZero', { large: right, small: left }),
    [...lines, equationOf(difference)],
    diagram?.kind === 'written' ? diagram : null,
  );
}

/** One operation of a longer question, and the sums that it sets out in columns. */
interface Part {
  lines: Line[];
  inColumns: SimpleCalculation[];
}

const columnsOf = ({ diagram }: Working): SimpleCalculation[] =>
  diagram?.kind === 'written' ? diagram.sums : [];

/** An operation gets one line, unless it is a product or a division beyond the tables that is done in the head. */
function partOf({ operation, left, right }: Calculation): Part {
  const part = { operation, left: valueOf(left), right: valueOf(right) };
  const [large, small] = [Math.max(part.left, part.right), Math.min(part.left, part.right)];
  const result = equationOf(part);
  if (isAdditive(part)) {
    const isEasy = small <= 0 || large < MENTAL || large === small;
    return { lines: [result], inColumns: isEasy ? [] : columnsOf(METHODS[operation](large, small)) };
  }
  if (tableCellOf(part) || valueOf(part) === 0) return { lines: [result], inColumns: [] };
  const working = METHODS[operation](Math.abs(part.left), Math.abs(part.right));
  const inColumns = columnsOf(working);
  const steps =
    inColumns.length > 0 ? [] : working.lines.slice(0, -1).filter((line) => typeof line === 'string');
  const last = inColumns.length > 0 || small < 0 ? result : (working.lines.at(-1) ?? result);
  return { lines: [...steps, last], inColumns };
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

function inSeveralSteps(question: Calculation): Working {
  const parts = inOrder(question).map(partOf);
  const sums = parts.flatMap(({ inColumns }) => inColumns).slice(0, MOST_WRITTEN_SUMS);
  const lines = parts.flatMap((part) => part.lines);
  return worked(orderOf(question), lines, sums.length > 0 ? { kind: 'written', sums } : null);
}

/** The working for a sum. Every number written in the sum must be whole and positive. */
export function workingOf(question: Calculation): Working {
  if (!isSimple(question)) return inSeveralSteps(question);
  if (valueOf(question) < 0) return belowZero(question);
  return METHODS[question.operation](question.left, question.right);
}
