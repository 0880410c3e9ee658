// The bands of right answers that colour a square, in the class's heat map and in its report.
import type { Mastery, Tally } from './history';

const FEWEST_TO_JUDGE = 3;

/** The percentages of right answers at which a square changes its colour and shape. */
export const BANDS = { fair: 65, strong: 85 };

/** Rounds down, so that 100 means no miss at all. */
export const percentRight = ({ right, asked }: Tally): number => Math.floor((100 * right) / asked);

export function bandOf(tally: Tally, fewestToJudge = FEWEST_TO_JUDGE): Mastery {
  if (tally.asked === 0) return 'new';
  if (tally.asked < fewestToJudge) return 'early';
  if (percentRight(tally) >= BANDS.strong) return 'known';
  return percentRight(tally) >= BANDS.fair ? 'fair' : 'weak';
}
