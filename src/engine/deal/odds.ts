import type { Cents } from '../money';
import { present } from '../result';
import { total } from './money-board';

export interface Odds {
  sum: Cents;
  mean: number;
  median: number;
  /**
   * The offer divided by the mean. This and `chanceCaseBeatsOffer` are null unless an offer is waiting for a decision.
   */
  offerShare: number | null;
  chanceCaseBeatsOffer: number | null;
}

export const meanOf = (amounts: readonly Cents[]): number => total(amounts) / amounts.length;

export function medianOf(amounts: readonly Cents[]): number {
  const sorted = amounts.toSorted((a, b) => a - b);
  const middle = (sorted.length - 1) / 2;
  return (present(sorted[Math.floor(middle)]) + present(sorted[Math.ceil(middle)])) / 2;
}

export function oddsOf(remaining: readonly Cents[], offer: Cents | null): Odds {
  const mean = meanOf(remaining);
  return {
    sum: total(remaining),
    mean,
    median: medianOf(remaining),
    offerShare: offer === null || mean === 0 ? null : offer / mean,
    chanceCaseBeatsOffer:
      offer === null ? null : remaining.filter((amount) => amount > offer).length / remaining.length,
  };
}
