// Explains a program's questions. C++ libraries turn the same generator into different numbers, so there are several
// correct random streams. The program's questions are compared with each stream, and with each known mistake in drawing
// from it. The best match names the stream, and the likely cause of any difference.
import { classicQuestions } from '../../../engine/questions/classic';
import { LETTERS, type ChoiceQuestion } from '../../../engine/questions/question';
import { RNG_NAMES, type RngName } from '../../../engine/random-stream';
import { present } from '../../../engine/result';
import type { Fault } from '../judging/fault';
import { MAIN_SEED } from '../playing/test-cases';
import { questionsWithMistake, DRAW_MISTAKES } from './draw-mistakes';
import { isSameQuestion, type ShownQuestion } from '../playing/parse-output';

/** The distinct random streams. `msvc` is left out, because it is the same stream as `libstdc++`. */
export const STREAMS = RNG_NAMES.filter((name) => name !== 'msvc');

/** The questions of one run, up to and including the first that differs from the expected stream. */
export interface QuestionMismatch {
  seed: number;
  shown: ShownQuestion[];
  input: string;
}

const operandsOf = (question?: ShownQuestion): string | undefined => question?.text?.replace(/ . /, ' ');

/**
 * Counts the questions that agree from the start. The first one that differs counts as a half if its operands agree.
 */
function agreement(shown: ShownQuestion[], questions: ChoiceQuestion[]): number {
  const at = shown.findIndex((question, index) => !isSameQuestion(question, questions[index]));
  if (at < 0) return shown.length;
  return at + (operandsOf(shown[at]) === operandsOf(questions[at]) ? 0.5 : 0);
}

/** Finds the stream that the main seed's questions come from, even if the program draws from it in a wrong way. */
export function detectStream(shown: ShownQuestion[]): RngName | null {
  const exact = STREAMS.map((rng) => ({ rng, score: agreement(shown, classicQuestions(MAIN_SEED, rng)) }));
  const perfect = exact.find(({ score }) => score === shown.length);
  if (perfect) return perfect.rng;
  const withMistakes = DRAW_MISTAKES.flatMap((mistake) =>
    STREAMS.map((rng) => ({
      rng,
      score: Math.floor(agreement(shown, questionsWithMistake(mistake, MAIN_SEED, rng, shown.length))),
    })),
  );
  const best = [...exact, ...withMistakes].reduce((a, b) => (b.score > a.score ? b : a));
  return best.score > 0 ? best.rng : null;
}

function knownCause(
  { seed, shown }: QuestionMismatch,
  own: ShownQuestion[],
  rng: RngName,
): string | undefined {
  const gives = (questions: ChoiceQuestion[]): boolean => agreement(shown, questions) === shown.length;
  const other = STREAMS.find((name) => gives(classicQuestions(seed, name)));
  if (other) return `it uses the ${other} stream`;
  // Similar ranges can give the same first few questions, so prefer the mistake that best explains the whole ladder.
  const [likeliest] = DRAW_MISTAKES.flatMap((mistake) =>
    STREAMS.filter((name) => gives(questionsWithMistake(mistake, seed, name, shown.length))).map((name) => ({
      cause: mistake.cause,
      score: agreement(own, questionsWithMistake(mistake, MAIN_SEED, name, own.length)),
    })),
  ).sort((a, b) => b.score - a.score);
  if (likeliest) return likeliest.cause;
  const actual = present(shown.at(-1));
  const expected = present(classicQuestions(seed, rng)[shown.length - 1]);
  if (operandsOf(actual) !== operandsOf(expected)) return undefined;
  if (actual.text !== expected.text) return 'the operator is not drawn as 0..3 for + - * / in that order';
  const slot = LETTERS.indexOf(expected.answer);
  if (actual.choices.some((choice, at) => at !== slot && choice !== expected.choices[at])) return undefined;
  return expected.text.includes('÷') ? 'division must drop the remainder' : 'the solution is miscalculated';
}

const quoted = ({ text, choices }: ShownQuestion): string => `${text ?? 'a sum'} (${choices.join(', ')})`;

/**
 * Describes a mismatch as a fault. `own` holds the program's questions for the main seed. `suspicion` is given as the
 * cause if no known mistake explains the mismatch.
 */
export function questionsFault(
  mismatch: QuestionMismatch,
  own: ShownQuestion[],
  rng: RngName | null,
  suspicion?: string,
): Fault {
  const { seed, shown, input } = mismatch;
  const cause = (rng && knownCause(mismatch, own, rng)) ?? suspicion;
  const expected = rng
    ? `but ${rng} gives ${quoted(present(classicQuestions(seed, rng)[shown.length - 1]))}`
    : 'which no known stream gives';
  const difference = `With seed ${seed}, question ${shown.length} is ${quoted(present(shown.at(-1)))}, ${expected}`;
  return { kind: 'questions', message: `${difference}${cause ? `: ${cause}` : ''}.`, input };
}
