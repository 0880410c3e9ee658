import { MOST_WRITTEN_SUMS } from '../diagrams/place-value';
import { isRound } from '../numbers';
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
import { MOST_SPLIT, multiplying } from './multiplying';
import { takingAway } from './taking-away';
import { columnMultiplication } from './written-methods';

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

/** One operation of a longer question: its line, and the sum that it sets out in columns, if any. */
interface Part {
  line: Line;
  inColumns: SimpleCalculation[];
}

const columnsOf = ({ diagram }: Working): SimpleCalculation[] =>
  diagram?.kind === 'written' ? diagram.sums : [];

function partOf({ operation, left, right }: Calculation): Part {
  const part = { operation, left: valueOf(left), right: valueOf(right) };
  const [large, small] = [Math.max(part.left, part.right), Math.min(part.left, part.right)];
  const line = equationOf(part);
  if (isAdditive(part)) {
    const isEasy = small <= 0 || large < MENTAL || large === small;
    return { line, inColumns: isEasy ? [] : columnsOf(METHODS[operation](large, small)) };
  }
  if (tableCellOf(part) || valueOf(part) === 0) return { line, inColumns: [] };
  const sizes = [Math.abs(part.left), Math.abs(part.right)] as const;
  // Rounding and adjusting takes several lines, which would hide the order of the operations.
  const isLong = operation === 'multiply' && Math.max(...sizes) > MOST_SPLIT && !sizes.some(isRound);
  const working = (isLong ? columnMultiplication : METHODS[operation])(...sizes);
  const inColumns = columnsOf(working);
  return { line: inColumns.length > 0 || small < 0 ? line : (working.lines.at(-1) ?? line), inColumns };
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
  const all = parts.flatMap(({ inColumns }) => inColumns);
  // Products and divisions are the hardest, so they get the room first.
  const hardest = all
    .toSorted((a, b) => Number(isAdditive(a)) - Number(isAdditive(b)))
    .slice(0, MOST_WRITTEN_SUMS);
  const [sums, lines] = [all.filter((sum) => hardest.includes(sum)), parts.map(({ line }) => line)];
  return worked(orderOf(question), lines, sums.length > 0 ? { kind: 'written', sums } : null);
}

/** The working for a sum. Every number written in the sum must be whole and positive. */
export function workingOf(question: Calculation): Working {
  if (!isSimple(question)) return inSeveralSteps(question);
  if (valueOf(question) < 0) return belowZero(question);
  return METHODS[question.operation](question.left, question.right);
}
