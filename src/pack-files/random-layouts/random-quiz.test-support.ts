// Quizzes with known answers, for the tests that write them in random layouts and read them back.

import type { RandomStream } from '../../engine/random-stream';
import type { ColumnRole, Contents, KeyKind } from '../reading';

export interface Known {
  text: string;
  choices: string[];
  right: number;
}

export interface Written {
  contents: Contents;
  questions: Known[];
  /** Whether the file says anywhere which answers are right. */
  hasKey: boolean;
  /** What the owner of a sheet would truthfully say about it. */
  truth?: { key?: KeyKind; columns: ColumnRole[]; headerRow: number };
}

export const WORDS =
  'amber birch cedar delta ember fjord grove heron iris jade kelp lotus maple north opal pearl quartz reed slate thyme umber violet willow yarrow zinc'.split(
    ' ',
  );
export const LETTERS = 'ABCDE';

export const chance = (random: RandomStream, percent: number): boolean => random.below(100) < percent;
export const wordsOf = (random: RandomStream, count: number): string =>
  random.shuffled(WORDS).slice(0, count).join(' ');

export function quizOf(random: RandomStream): Known[] {
  const count = random.pick([3, 4, 5, 8, 10, 15, 20, 30]);
  const width = random.pick([2, 3, 4, 4, 4, 4, 5]);
  const isRagged = chance(random, 20);
  const ending = random.pick(['?', '?', '?', ':', '']);
  const pool = random.pick([
    () => WORDS,
    () => WORDS.map((word) => `The ${word} ${random.pick(WORDS)}`),
    // Small numbers are the hardest, since a key of 2 may be a choice or a position.
    () => ['0', '1', '2', '3', '4', '5', '6'],
    () => WORDS.map((_, at) => String(7 * at + random.below(7))),
  ]);
  return Array.from({ length: count }, (_, at) => {
    const choices = random
      .shuffled(pool())
      .slice(0, isRagged && chance(random, 25) ? Math.max(2, width - 1) : width);
    return {
      text: `Which goes with ${wordsOf(random, 3)} in part ${at + 1}${ending}`,
      choices,
      right: random.below(choices.length),
    };
  });
}

export const LABELS = [
  (at: number) => `${LETTERS[at]}. `,
  (at: number) => `${LETTERS[at]?.toLowerCase()}) `,
  (at: number) => `(${LETTERS[at]}) `,
];
export const TYPED_MARKS = [
  (text: string) => `*${text}`,
  (text: string) => `${text} *`,
  (text: string) => `${text} (correct)`,
  (text: string) => `${text} ✓`,
];
