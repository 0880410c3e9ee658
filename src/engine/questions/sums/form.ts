import type { Operation } from '../syllabus';
import type { RandomStream } from '../../random-stream';
import { isCalculation, over, swapped, valueOf, type Expression, type Calculation } from './expression';

/** A family of sums, such as "two digits times one digit", or a family of numbers inside such a sum. */
export interface Form<Shape extends Expression = Expression> {
  readonly operations: readonly Operation[];
  /** Draws a candidate, which may still fail `fits`. `drawFitting` draws until one passes. */
  draw(stream: RandomStream): Shape;
  fits: (expression: Expression) => boolean;
}

/**
 * The numbers in a range, except the multiples of ten from 20 up. Those would make a question too easy for its rung.
 */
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

/** A product in which no bracket comes to a multiple of ten, because that would make the product easy. */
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

/** A subtraction whose result is at least 2, so that it is never negative, and never makes a factor of 0 or 1. */
export const difference = (left: Form, right: Form): Form<Calculation> =>
  where(joined('subtract', left, right), (from, taken) => from - taken >= 2);

/** A subtraction whose result may be negative or positive, but is never close to zero. */
export const signedDifference = (left: Form, right: Form): Form<Calculation> =>
  eitherWayRound(
    where(joined('subtract', left, right), (from, taken) => Math.abs(from - taken) > Math.max(12, from / 10)),
  );

/** A division that is built from its quotient, so that it never has a remainder. */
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
