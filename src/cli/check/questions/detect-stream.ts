import { classicQuestions } from '../../../engine/questions/classic';
import { LETTERS, type Question } from '../../../engine/questions/question';
import { RNG_NAMES, type RngName } from '../../../engine/random-stream';
import { present } from '../../../engine/result';
import type { Fault } from '../judging/fault';
import { MAIN_SEED } from '../playing/test-cases';
import { misdrawnQuestions, MISDRAWS } from './draw-mistakes';
import { isSameQuestion, type Shown } from '../playing/parse-output';

/** `msvc` is the same stream as `libstdc++`. */
export const STREAMS = RNG_NAMES.filter((name) => name !== 'msvc');

/** The questions of one run, up to and including the first that is off the stream. */
export interface Stray {
  seed: number;
  shown: Shown[];
  input: string;
}

const operandsOf = (question?: Shown): string | undefined => question?.text?.replace(/ . /, ' ');

/** How many questions agree from the start. The first to differ counts a half if its operands agree. */
function agreement(shown: Shown[], questions: Question[]): number {
  const at = shown.findIndex((question, index) => !isSameQuestion(question, questions[index]));
  if (at < 0) return shown.length;
  return at + (operandsOf(shown[at]) === operandsOf(questions[at]) ? 0.5 : 0);
}

/** The stream behind the main seed's questions, even when they are drawn from it in a wrong way. */
export function detectStream(shown: Shown[]): RngName | null {
  const exact = STREAMS.map((rng) => ({ rng, score: agreement(shown, classicQuestions(MAIN_SEED, rng)) }));
  const perfect = exact.find(({ score }) => score === shown.length);
  if (perfect) return perfect.rng;
  const misdrawn = MISDRAWS.flatMap((misdraw) =>
    STREAMS.map((rng) => ({
      rng,
      score: Math.floor(agreement(shown, misdrawnQuestions(misdraw, MAIN_SEED, rng, shown.length))),
    })),
  );
  const best = [...exact, ...misdrawn].reduce((a, b) => (b.score > a.score ? b : a));
  return best.score > 0 ? best.rng : null;
}

function knownCause({ seed, shown }: Stray, own: Shown[], rng: RngName): string | undefined {
  const gives = (questions: Question[]): boolean => agreement(shown, questions) === shown.length;
  const other = STREAMS.find((name) => gives(classicQuestions(seed, name)));
  if (other) return `it uses the ${other} stream`;
  // Near ranges can agree on a question or two, so a whole ladder decides between them.
  const [likeliest] = MISDRAWS.flatMap((misdraw) =>
    STREAMS.filter((name) => gives(misdrawnQuestions(misdraw, seed, name, shown.length))).map((name) => ({
      cause: misdraw.cause,
      score: agreement(own, misdrawnQuestions(misdraw, MAIN_SEED, name, own.length)),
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

const quoted = ({ text, choices }: Shown): string => `${text ?? 'a sum'} (${choices.join(', ')})`;

/** `own` is the program's ladder for the main seed. `suspicion` is blamed when the draws point to nothing. */
export function questionsFault(stray: Stray, own: Shown[], rng: RngName | null, suspicion?: string): Fault {
  const { seed, shown, input } = stray;
  const cause = (rng && knownCause(stray, own, rng)) ?? suspicion;
  const expected = rng
    ? `but ${rng} gives ${quoted(present(classicQuestions(seed, rng)[shown.length - 1]))}`
    : 'which no known stream gives';
  const difference = `With seed ${seed}, question ${shown.length} is ${quoted(present(shown.at(-1)))}, ${expected}`;
  return { kind: 'questions', message: `${difference}${cause ? `: ${cause}` : ''}.`, input };
}
