import { dollars, type Cents } from '../money';

export interface Rung {
  prize: Cents;
  isSafetyNet: boolean;
}

const PRIZES = [
  1000, 2000, 3000, 4000, 8000, 10_000, 20_000, 30_000, 40_000, 60_000, 80_000, 150_000, 250_000, 500_000,
  1_000_000,
];
const SAFETY_NETS = [5, 10];

/** The Hong Kong ladder, from question 1 up. */
export const LADDER: readonly Rung[] = PRIZES.map((prize, index) => ({
  prize: dollars(prize),
  isSafetyNet: SAFETY_NETS.includes(index + 1),
}));

/** What withdrawing pays, given the number of the highest question answered right (0 for none). */
export const banked = (highestRight: number): Cents => LADDER[highestRight - 1]?.prize ?? 0;

/** What a wrong answer pays. A jumped net is earned by any right answer above it. */
export const safetyNet = (highestRight: number): Cents =>
  LADDER.slice(0, highestRight).findLast((rung) => rung.isSafetyNet)?.prize ?? 0;
