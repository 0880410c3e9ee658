import { classicQuestions } from '../../../engine/questions/classic';
import { LETTERS, type ChoiceQuestion } from '../../../engine/questions/question';
import type { RngName } from '../../../engine/random-stream';
import { present } from '../../../engine/result';
import { MAIN_SEED } from '../playing/test-cases';
import {
  AVOIDS_REPEATS,
  NEVER_REDRAWS,
  REDRAWS_ONCE,
  questionsWithMistake,
  type DrawMistake,
} from './draw-mistakes';
import { isSameQuestion } from '../playing/parse-output';

/** The largest value of a C++ `int`. */
const LARGEST_SEED = 2 ** 31 - 1;

function roundsUp({ text }: ChoiceQuestion): boolean {
  const [x, y] = text.split(' ÷ ').map(Number);
  return y !== undefined && (present(x) / y) % 1 > 0.5;
}

function findSeeds(rng: RngName): number[] {
  const opensWith = (isWanted: (question: ChoiceQuestion) => boolean) => (seed: number) =>
    isWanted(present(classicQuestions(seed, rng)[0]));
  const exposes = (mistake: DrawMistake, count: number) => (seed: number) => {
    const right = classicQuestions(seed, rng);
    return questionsWithMistake(mistake, seed, rng, count).some(
      (shown, at) => !isSameQuestion(shown, right[at]),
    );
  };
  // Look for each case in the first question, which gives the shortest input. Two redraws in a row are too rare for
  // that, so that case may come in any question.
  const cases = [
    ...['+', '−', '×'].map((sign) => opensWith(({ text }) => text.includes(sign))),
    opensWith(roundsUp),
    opensWith(({ choices }) => choices.some((choice) => choice.startsWith('−'))),
    ...LETTERS.map((letter) => opensWith(({ answer }) => answer === letter)),
    exposes(NEVER_REDRAWS, 1),
    exposes(AVOIDS_REPEATS, 1),
    exposes(REDRAWS_ONCE, 15),
  ];
  const seeds = [MAIN_SEED];
  for (const hasCase of cases) {
    if (seeds.some(hasCase)) continue;
    let seed = MAIN_SEED;
    while (!hasCase(seed)) seed++;
    seeds.push(seed);
  }
  return [...seeds.slice(1), LARGEST_SEED];
}

const found: Partial<Record<RngName, number[]>> = {};

/** Seeds that, together with the main seed, cover every special case of drawing a question on this stream. */
export const otherSeeds = (rng: RngName): number[] => (found[rng] ??= findSeeds(rng));
