import type { Operation } from '../millionaire/options';
import {
  isAdditive,
  isSimple,
  isStep,
  negated,
  over,
  swapped,
  tableCellOf,
  textOf,
  times,
  valueOf,
  type Expression,
  type SimpleStep,
  type Step,
} from './expression';
import { methodFor } from './methods';

export interface Working {
  /** One chain of equal values, from the question to its answer. */
  explanation: string;
  firstStep: string;
}

const LINE_LENGTH = 110;

function withSimpleSteps(expression: Expression, change: (step: SimpleStep) => Expression): Expression {
  if (!isStep(expression)) return expression;
  if (isSimple(expression)) return change(expression);
  const { operation, left, right } = expression;
  return { operation, left: withSimpleSteps(left, change), right: withSimpleSteps(right, change) };
}

const simplified = (expression: Expression): Expression => withSimpleSteps(expression, valueOf);

const stagesOf = (expression: Expression): Expression[] =>
  isStep(expression) ? [expression, ...stagesOf(simplified(expression))] : [expression];

function oneStepChain(step: Step): Expression[] {
  if (valueOf(step) < 0) return [step, ...oneStepChain(swapped(step)).map(negated)];
  return [step, ...stagesOf(withSimpleSteps(step, (simple) => methodFor(simple) ?? valueOf(simple)))];
}

/** Each detail opens up the products and divisions beyond the tables, in a line of its own. */
function longerChain(question: Step, details: readonly ((method: Expression) => Expression)[]): Expression[] {
  return stagesOf(question).flatMap((stage) => [
    stage,
    ...details.map((detail) =>
      withSimpleSteps(stage, (step) => {
        const method = isAdditive(step) || tableCellOf(step) ? null : methodFor(step);
        return method === null ? step : detail(method);
      }),
    ),
  ]);
}

const linesOf = (chain: readonly Expression[]): string[] => [...new Set(chain.map(textOf))];

/** The fullest working that fits on a line. */
function workedLines(question: Step): string[] {
  if (isSimple(question)) return linesOf(oneStepChain(question));
  for (const details of [[(method: Expression): Expression => method, simplified], [simplified]]) {
    const lines = linesOf(longerChain(question, details));
    if (lines.join(' = ').length <= LINE_LENGTH) return lines;
  }
  return linesOf(stagesOf(question));
}

/** For a step so easy that any working would give its answer away. */
function recalled(step: SimpleStep): Working {
  const { operation, left, right } = step;
  const answer = valueOf(step);
  const tableFact = operation === 'divide' ? [over(times(answer, right), right)] : [];
  const reminders: Record<Operation, string> = {
    add: 'Adding 1 gives the next number',
    subtract: 'Taking away 1 gives the number before',
    multiply: 'Multiplying by 1 changes nothing',
    divide: `${left} ÷ ${right} asks what times ${right} makes ${left}`,
  };
  return { explanation: linesOf([step, ...tableFact, answer]).join(' = '), firstStep: reminders[operation] };
}

export function workingOf(question: Step): Working {
  const lines = workedLines(question);
  if (lines.length === 2 && isSimple(question)) return recalled(question);
  return { explanation: lines.join(' = '), firstStep: lines.slice(0, 2).join(' = ') };
}
