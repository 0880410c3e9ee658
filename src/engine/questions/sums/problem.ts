import { LETTERS } from '../question';
import type { RandomStream } from '../../random-stream';
import { keyOf, calculationsIn, valueOf, type Calculation } from './expression';
import { drawFitting, type Form } from './form';
import { withSlips } from './slips';

export interface Problem {
  question: Calculation;
  /** Four different whole numbers, in the order of the board. One of them is the answer. */
  choices: number[];
}

const TRIES = 50;

const areDistinct = (values: readonly number[]): boolean => new Set(values).size === values.length;

/**
 * Draws four questions that are slips of one another, and only then picks the one to ask. Their answers are the
 * choices, so each choice is right exactly one time in four, whatever the numbers look like.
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

/** For a question that is already settled, as in practice. */
export function problemFor(question: Calculation, stream: RandomStream): Problem {
  const answer = valueOf(question);
  const isPlausible = (slipped: Calculation): boolean =>
    calculationsIn(slipped)
      .map(valueOf)
      .every((value) => Number.isSafeInteger(value) && (value > 0 || answer < 0));
  for (let tries = 0; tries < TRIES; tries++) {
    const family = withSlips(question, stream, isPlausible);
    const answers = family.map(valueOf);
    if (family.every(isPlausible) && areDistinct(answers)) {
      return { question, choices: stream.shuffled(answers) };
    }
  }
  // A fact from a file can be one that no slip suits.
  return { question, choices: stream.shuffled(LETTERS.map((_, miscount) => answer + miscount)) };
}
