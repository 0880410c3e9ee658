import { dollars, type Cents } from '../money';
import type { Lifeline } from './moves';

interface Rung {
  prize: Cents;
  isSafetyNet: boolean;
  /** A host's own prize, which stands in for the amount. */
  words?: string;
}

/** From question 1 up. */
export type Ladder = readonly Rung[];

/** All that can differ between two games of Millionaire, apart from their questions. */
export interface Format {
  /** From 3 to 15 rungs, with a question for each. */
  ladder: Ladder;
  lifelines: readonly Lifeline[];
  /** `try-again` gives a hint and a second try, and then plays on. */
  onMiss: 'end' | 'play-on' | 'try-again';
}

const PRIZES = [
  1000, 2000, 3000, 4000, 8000, 10_000, 20_000, 30_000, 40_000, 60_000, 80_000, 150_000, 250_000, 500_000,
  1_000_000,
];
const SAFETY_NETS = [5, 10];

/** The Hong Kong show's. */
export const STANDARD_LADDER: Ladder = PRIZES.map((prize, index) => ({
  prize: dollars(prize),
  isSafetyNet: SAFETY_NETS.includes(index + 1),
}));

const FEWEST_RUNGS_WITH_NETS = 6;

/** Evenly spaced standard prizes, ending at the top one, with nets at one third and two thirds of the way. */
export function ladderOf(rungs: number): Ladder {
  const nets = rungs < FEWEST_RUNGS_WITH_NETS ? [] : [Math.round(rungs / 3), Math.round((2 * rungs) / 3)];
  return Array.from({ length: rungs }, (_, index) => ({
    prize: banked(STANDARD_LADDER, Math.round(((index + 1) * STANDARD_LADDER.length) / rungs)),
    isSafetyNet: nets.includes(index + 1),
  }));
}

export const hasPrizes = (ladder: Ladder): boolean => ladder.some(({ prize }) => prize > 0);

/** What withdrawing pays, given the number of the highest question answered right (0 for none). */
export const banked = (ladder: Ladder, highestRight: number): Cents => ladder[highestRight - 1]?.prize ?? 0;

/** The number of the highest safety net at or below that rung, or 0. */
export const netBelow = (ladder: Ladder, rung: number): number =>
  ladder.slice(0, rung).findLastIndex(({ isSafetyNet }) => isSafetyNet) + 1;

/** What a game that ends on a wrong answer pays. A jumped net is earned by any right answer above it. */
export const safetyNet = (ladder: Ladder, highestRight: number): Cents =>
  banked(ladder, netBelow(ladder, highestRight));
