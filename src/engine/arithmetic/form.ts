import type { Operation } from '../millionaire/options';
import type { RandomStream } from '../random-stream';
import { isStep, over, swapped, valueOf, type Expression, type Step } from './expression';

/** A kind of question, or of number within one. */
export interface Form<Shape extends Expression = Expression> {
  readonly operations: readonly Operation[];
  /** A candidate, which may still fail `fits`. */
  draw(stream: RandomStream): Shape;
  fits(expression: Expression): boolean;
}

/** Leaves out the multiples of ten from 20 up, which would make a question easier than its place. */
export const range = (low: number, high: number): Form => ({
  operations: [],
  draw: (stream) => stream.between(low, high),
  fits: (value) => !isStep(value) && value >= low && value <= high && (value < 20 || value % 10 > 0),
});

export const oneOf = (...values: number[]): Form => ({
  operations: [],
  draw: (stream) => stream.pick(values),
  fits: (value) => !isStep(value) && values.includes(value),
});

export const either = (...forms: Form<Step>[]): Form<Step> => ({
  operations: forms.flatMap((form) => form.operations),
  draw: (stream) => stream.pick(forms).draw(stream),
  fits: (expression) => forms.some((form) => form.fits(expression)),
});

export const where = (form: Form<Step>, holds: (left: number, right: number) => boolean): Form<Step> => ({
  ...form,
  fits: (step) => isStep(step) && form.fits(step) && holds(valueOf(step.left), valueOf(step.right)),
});

const joined = (operation: Operation, left: Form, right: Form): Form<Step> => ({
  operations: [operation, ...left.operations, ...right.operations],
  draw: (stream) => ({ operation, left: left.draw(stream), right: right.draw(stream) }),
  fits: (step) =>
    isStep(step) && step.operation === operation && left.fits(step.left) && right.fits(step.right),
});

export const eitherWayRound = (form: Form<Step>): Form<Step> =>
  either(form, {
    ...form,
    draw: (stream) => swapped(form.draw(stream)),
    fits: (step) => isStep(step) && form.fits(swapped(step)),
  });

export const sum = (left: Form, right: Form): Form<Step> => joined('add', left, right);

const isRoundBracket = (factor: Expression): boolean => isStep(factor) && valueOf(factor) % 10 === 0;

/** A bracket in it never comes to a multiple of ten, which would make it easy. */
export function product(left: Form, right: Form): Form<Step> {
  const form = joined('multiply', left, right);
  return {
    ...form,
    fits: (step) =>
      isStep(step) && form.fits(step) && !isRoundBracket(step.left) && !isRoundBracket(step.right),
  };
}

/** At least 2, so that it is never negative and never a dull factor. */
export const difference = (left: Form, right: Form): Form<Step> =>
  where(joined('subtract', left, right), (from, taken) => from - taken >= 2);

/** Negative or positive, and never so small that the two sides all but cancel. */
export const signedDifference = (left: Form, right: Form): Form<Step> =>
  eitherWayRound(
    where(joined('subtract', left, right), (from, taken) => Math.abs(from - taken) > Math.max(12, from / 10)),
  );

/** Built from its answer, so that it is exact. */
export const division = (quotient: Form, divisor: Form): Form<Step> => ({
  operations: ['divide'],
  draw: (stream) => {
    const by = valueOf(divisor.draw(stream));
    return over(valueOf(quotient.draw(stream)) * by, by);
  },
  fits: (step) =>
    isStep(step) &&
    step.operation === 'divide' &&
    !isStep(step.left) &&
    divisor.fits(step.right) &&
    Number.isInteger(valueOf(step)) &&
    quotient.fits(valueOf(step)),
});

export function drawFitting(form: Form<Step>, stream: RandomStream): Step {
  for (;;) {
    const question = form.draw(stream);
    if (form.fits(question)) return question;
  }
}
