import type { Tip } from '../question';
import type { Operation } from './syllabus';
import {
  isAdditive,
  isSimple,
  isCalculation,
  negated,
  over,
  swapped,
  tableCellOf,
  textOf,
  times,
  valueOf,
  type Expression,
  type SimpleCalculation,
  type Calculation,
} from './expression';
import { methodFor } from './methods';

export interface Working {
  /** One chain of equal values, from the question to its answer. */
  explanation: string;
  /** Starts the working, and does not finish it. */
  tip: Tip;
}

const LINE_LENGTH = 110;

function withSimpleCalculations(
  expression: Expression,
  change: (calculation: SimpleCalculation) => Expression,
): Expression {
  if (!isCalculation(expression)) return expression;
  if (isSimple(expression)) return change(expression);
  const { operation, left, right } = expression;
  return {
    operation,
    left: withSimpleCalculations(left, change),
    right: withSimpleCalculations(right, change),
  };
}

const simplified = (expression: Expression): Expression => withSimpleCalculations(expression, valueOf);

const stagesOf = (expression: Expression): Expression[] =>
  isCalculation(expression) ? [expression, ...stagesOf(simplified(expression))] : [expression];

function oneStepChain(calculation: Calculation): Expression[] {
  if (valueOf(calculation) < 0) return [calculation, ...oneStepChain(swapped(calculation)).map(negated)];
  return [
    calculation,
    ...stagesOf(withSimpleCalculations(calculation, (simple) => methodFor(simple) ?? valueOf(simple))),
  ];
}

/** Each detail opens up the products and divisions beyond the tables, in a line of its own. */
function longerChain(
  question: Calculation,
  details: readonly ((method: Expression) => Expression)[],
): Expression[] {
  return stagesOf(question).flatMap((stage) => [
    stage,
    ...details.map((detail) =>
      withSimpleCalculations(stage, (calculation) => {
        const method = isAdditive(calculation) || tableCellOf(calculation) ? null : methodFor(calculation);
        return method === null ? calculation : detail(method);
      }),
    ),
  ]);
}

const linesOf = (chain: readonly Expression[]): string[] => [...new Set(chain.map(textOf))];

/** The fullest working that fits on a line. */
function workedLines(question: Calculation): string[] {
  if (isSimple(question)) return linesOf(oneStepChain(question));
  for (const details of [[(method: Expression): Expression => method, simplified], [simplified]]) {
    const lines = linesOf(longerChain(question, details));
    if (lines.join(' = ').length <= LINE_LENGTH) return lines;
  }
  return linesOf(stagesOf(question));
}

/** For a step so easy that any working would give its answer away. */
function recalled(calculation: SimpleCalculation): Working {
  const { operation, left, right } = calculation;
  const answer = valueOf(calculation);
  const tableFact = operation === 'divide' ? [over(times(answer, right), right)] : [];
  const reminders: Record<Operation, Tip> = {
    add: { id: 'tip.addOne' },
    subtract: { id: 'tip.takeOne' },
    multiply: { id: 'tip.timesOne' },
    divide: { id: 'tip.timesWhat', values: { dividend: left, divisor: right } },
  };
  return { explanation: linesOf([calculation, ...tableFact, answer]).join(' = '), tip: reminders[operation] };
}

export function workingOf(question: Calculation): Working {
  const lines = workedLines(question);
  if (lines.length === 2 && isSimple(question)) return recalled(question);
  const working = lines.slice(0, 2).join(' = ');
  return { explanation: lines.join(' = '), tip: { id: 'tip.working', values: { working } } };
}
