import { dollars, type Cents } from '../money';
import type { Lifeline } from './moves';

interface Rung {
  prize: Cents;
  isSafetyNet: boolean;
  /** The name of a host's own prize. It is shown instead of the amount. */
  words?: string;
}

/** The rungs, starting with the one for question 1. */
export type Ladder = readonly Rung[];

/** All that can differ between two games of Millionaire, apart from their questions. */
export interface Format {
  /** A ladder has 3 to 15 rungs, and each has one question. */
  ladder: Ladder;
  lifelines: readonly Lifeline[];
  /**
   * What a wrong answer does. `try-again` gives a hint and a second try, and then the game goes on. So does
   * `stay-on-rung`, but there each right answer climbs one rung, at either try, and a second miss climbs none.
   */
  onMiss: 'end' | 'play-on' | 'try-again' | 'stay-on-rung';
}

const PRIZES = [
  1000, 2000, 3000, 4000, 8000, 10_000, 20_000, 30_000, 40_000, 60_000, 80_000, 150_000, 250_000, 500_000,
  1_000_000,
];
const SAFETY_NETS = [5, 10];

/** The ladder of the Hong Kong show. */
export const STANDARD_LADDER: Ladder = PRIZES.map((prize, index) => ({
  prize: dollars(prize),
  isSafetyNet: SAFETY_NETS.includes(index + 1),
}));

const FEWEST_RUNGS_WITH_NETS = 6;

/**
 * Makes a ladder of any length from evenly spaced standard prizes, ending with the top prize. If it is long enough, it
 * has safety nets at one third and two thirds of the way up.
 */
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

/** The number of the highest safety net at or below that rung, or 0 if there is none. */
export const netBelow = (ladder: Ladder, rung: number): number =>
  ladder.slice(0, rung).findLastIndex(({ isSafetyNet }) => isSafetyNet) + 1;

/**
 * What a game that ends on a wrong answer pays. If the player jumped a safety net's question, any right answer above it
 * earns that net.
 */
export const safetyNet = (ladder: Ladder, highestRight: number): Cents =>
  banked(ladder, netBelow(ladder, highestRight));
