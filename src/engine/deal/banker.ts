// Works out the Banker's offers. Both Bankers offer a share of the mean of the remaining amounts. The `tv` Banker
// starts low and grows more generous each round, like the one on the US show. The `classic` Banker draws from the same
// range in every round.

import type { Cents } from '../money';
import { present } from '../result';
import { CLOSED_AT_OFFER, total, type MoneyBoard } from './money-board';

export const BANKERS = ['tv', 'classic'] as const;
export type Banker = (typeof BANKERS)[number];

/**
 * The number of possible moods. Each round's mood is a random whole number below this, and a higher one gives a better
 * offer.
 */
export const MOODS = 1_000_000;

/** The range of the classic Banker's offers, as shares of the mean. */
export const CLASSIC_FACTOR = { low: 0.75, high: 1.1 };

// The TV Banker's offer as a share of the mean, in thousandths. Each row is a round, and the mood picks one of its five
// values. They are the 10th, 30th, 50th, 70th and 90th percentiles of 795 offers from the US show, logged by Daniel
// Nason (github.com/djmnason/dond_analysis).
export const TV_RATIOS: readonly (readonly number[])[] = [
  [79, 113, 144, 214, 356],
  [174, 233, 286, 353, 433],
  [261, 350, 405, 484, 610],
  [380, 472, 540, 619, 743],
  [456, 567, 659, 745, 833],
  [569, 671, 740, 843, 923],
  [680, 768, 875, 947, 1018],
  [700, 840, 897, 978, 1060],
  [814, 952, 990, 1000, 1056],
];

function roundAsOnTv(amount: number): Cents {
  const multiple =
    amount >= 1_000_000
      ? 100_000
      : amount >= 100_000
        ? 10_000
        : amount >= 10_000
          ? 2500
          : amount >= 1000
            ? 100
            : 1;
  // Math.round gives the same, but is slower in the advisor's inner loop.
  return Math.floor(amount / multiple + 0.5) * multiple;
}

/**
 * The TV Banker's offer on the standard board. It divides whole numbers only once, so that an offer exactly between two
 * round amounts always rounds up. An offer that would not beat the smallest amount is replaced by one halfway between
 * that amount and the mean.
 */
export function tvOffer(sum: Cents, count: number, smallest: Cents, ratio: number): Cents {
  const offer = roundAsOnTv((sum * ratio) / (1000 * count));
  return offer > smallest ? offer : roundAsOnTv((smallest * count + sum) / (2 * count));
}

function tvRatio(closed: number, mood: number): number {
  const ratios = present(TV_RATIOS[CLOSED_AT_OFFER.indexOf(closed)]);
  return present(ratios[Math.floor((mood * ratios.length) / MOODS)]);
}

function classicOffer(remaining: readonly Cents[], mood: number): number {
  const { low, high } = CLASSIC_FACTOR;
  return (total(remaining) / remaining.length) * (low + ((high - low) * mood) / (MOODS - 1));
}

function standardOffer(banker: Banker, remaining: readonly Cents[], mood: number): Cents {
  if (banker === 'tv') {
    return tvOffer(
      total(remaining),
      remaining.length,
      Math.min(...remaining),
      tvRatio(remaining.length, mood),
    );
  }
  const offer = classicOffer(remaining, mood);
  return offer >= 10_000 ? Math.round(offer / 100) * 100 : Math.round(offer);
}

/** The Banker knows which amounts remain, but never which cases hold them. */
export function offerFor(
  { precision }: MoneyBoard,
  banker: Banker,
  remaining: readonly Cents[],
  mood: number,
): Cents {
  if (precision === 'as-on-tv') return standardOffer(banker, remaining, mood);
  const rounded = (amount: number): Cents => Math.round(amount / precision) * precision;
  const [smallest, largest] = [Math.min(...remaining), Math.max(...remaining)];
  if (banker === 'classic')
    return Math.min(Math.max(rounded(classicOffer(remaining, mood)), smallest), largest);
  const [sum, count] = [total(remaining), remaining.length];
  const offer = rounded((sum * tvRatio(count, mood)) / (1000 * count));
  return offer > smallest ? Math.min(offer, largest) : rounded((smallest + sum / count) / 2);
}
