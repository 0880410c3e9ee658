import type { Operation } from '../syllabus';
import type { RandomStream } from '../../random-stream';
import { isCalculation, over, swapped, valueOf, type Expression, type Calculation } from './expression';

/** A kind of question, or of number within one. */
export interface Form<Shape extends Expression = Expression> {
  readonly operations: readonly Operation[];
  /** A candidate, which may still fail `fits`. */
  draw(stream: RandomStream): Shape;
  fits: (expression: Expression) => boolean;
}

/** Leaves out the multiples of ten from 20 up, which would make a question easier than its place. */
export const range = (low: number, high: number): Form => ({
  operations: [],
  draw: (stream) => stream.between(low, high),
  fits: (value) => !isCalculation(value) && value >= low && value <= high && (value < 20 || value % 10 > 0),
});

export const oneOf = (...values: number[]): Form => ({
  operations: [],
  draw: (stream) => stream.pick(values),
  fits: (value) => !isCalculation(value) && values.includes(value),
});

export const either = (...forms: Form<Calculation>[]): Form<Calculation> => ({
  operations: forms.flatMap((form) => form.operations),
  draw: (stream) => stream.pick(forms).draw(stream),
  fits: (expression) => forms.some((form) => form.fits(expression)),
});

export const where = (
  form: Form<Calculation>,
  holds: (left: number, right: number) => boolean,
): Form<Calculation> => ({
  ...form,
  fits: (calculation) =>
    isCalculation(calculation) &&
    form.fits(calculation) &&
    holds(valueOf(calculation.left), valueOf(calculation.right)),
});

const joined = (operation: Operation, left: Form, right: Form): Form<Calculation> => ({
  operations: [operation, ...left.operations, ...right.operations],
  draw: (stream) => ({ operation, left: left.draw(stream), right: right.draw(stream) }),
  fits: (calculation) =>
    isCalculation(calculation) &&
    calculation.operation === operation &&
    left.fits(calculation.left) &&
    right.fits(calculation.right),
});

export const eitherWayRound = (form: Form<Calculation>): Form<Calculation> =>
  either(form, {
    ...form,
    draw: (stream) => swapped(form.draw(stream)),
    fits: (calculation) => isCalculation(calculation) && form.fits(swapped(calculation)),
  });

export const sum = (left: Form, right: Form): Form<Calculation> => joined('add', left, right);

const isRoundBracket = (factor: Expression): boolean => isCalculation(factor) && valueOf(factor) % 10 === 0;

/** A bracket in it never comes to a multiple of ten, which would make it easy. */
export function product(left: Form, right: Form): Form<Calculation> {
  const form = joined('multiply', left, right);
  return {
    ...form,
    fits: (calculation) =>
      isCalculation(calculation) &&
      form.fits(calculation) &&
      !isRoundBracket(calculation.left) &&
      !isRoundBracket(calculation.right),
  };
}

/** At least 2, so that it is never negative and never a dull factor. */
export const difference = (left: Form, right: Form): Form<Calculation> =>
  where(joined('subtract', left, right), (from, taken) => from - taken >= 2);

/** Negative or positive, and never so small that the two sides all but cancel. */
export const signedDifference = (left: Form, right: Form): Form<Calculation> =>
  eitherWayRound(
    where(joined('subtract', left, right), (from, taken) => Math.abs(from - taken) > Math.max(12, from / 10)),
  );

/** Built from its answer, so that it is exact. */
export const division = (quotient: Form, divisor: Form): Form<Calculation> => ({
  operations: ['divide'],
  draw: (stream) => {
    const by = valueOf(divisor.draw(stream));
    return over(valueOf(quotient.draw(stream)) * by, by);
  },
  fits: (calculation) =>
    isCalculation(calculation) &&
    calculation.operation === 'divide' &&
    !isCalculation(calculation.left) &&
    divisor.fits(calculation.right) &&
    Number.isInteger(valueOf(calculation)) &&
    quotient.fits(valueOf(calculation)),
});

export function drawFitting(form: Form<Calculation>, stream: RandomStream): Calculation {
  for (;;) {
    const question = form.draw(stream);
    if (form.fits(question)) return question;
  }
}
