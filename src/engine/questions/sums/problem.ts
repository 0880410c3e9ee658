import type { RandomStream } from '../../random-stream';
import { keyOf, valueOf, type Calculation } from './expression';
import { drawFitting, type Form } from './form';
import { withSlips } from './slips';

export interface Problem {
  question: Calculation;
  /** Four different whole numbers, in the order of the board. One of them is the answer. */
  choices: number[];
}

export const areDistinct = (values: readonly number[]): boolean => new Set(values).size === values.length;

/**
 * Draws four questions whose answers could each be reached by a slip in another, and only then picks the one to ask.
 * Their answers are the choices, so each choice is right exactly one time in four, whatever the numbers look like.
 */
export function unguessableProblem(
  form: Form<Calculation>,
  asked: ReadonlySet<string>,
  stream: RandomStream,
): Problem {
  for (;;) {
    const family = withSlips(drawFitting(form, stream), stream, form.fits);
    if (!family.every(form.fits)) continue;
    const answers = family.map(valueOf);
    // One repeat rules out all four: ruling out only that one would favour the other three.
    if (areDistinct(answers) && !family.some((question) => asked.has(keyOf(question)))) {
      return { question: stream.pick(family), choices: stream.shuffled(answers) };
    }
  }
}
