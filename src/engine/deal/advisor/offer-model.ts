import { CLASSIC_FACTOR, TV_RATIOS, tvOffer, type Banker } from '../banker';
import { CLOSED_AT_OFFER } from '../money-board';
import type { Cents } from '../../money';
import type { Utility } from './utility';

/** The solver's model of the Banker. An offer depends only on the remaining amounts' sum, count and smallest value. */
export interface OfferModel {
  /**
   * The expected utility of hearing the offer, and then choosing the better of it and playing on. `playingOn` is the
   * utility of refusing.
   */
  value(playingOn: number, sum: Cents, count: number, smallest: Cents): number;
  /** An upper bound on the utility of any offer, for these amounts or for the same number of lower ones. */
  ceiling(sum: Cents, count: number, smallest: Cents): number;
}

const SLOT_BITS = 12;

/**
 * Caches the utilities of offers. Rounded offers repeat so often that a small cache avoids nearly every logarithm or
 * power.
 */
function cached(utilityOf: (offer: Cents) => number): (offer: Cents) => number {
  const offers = new Float64Array(2 ** SLOT_BITS).fill(-1);
  const utilities = new Float64Array(2 ** SLOT_BITS);
  return (offer) => {
    // This is Fibonacci hashing: multiplying by 2^32 divided by the golden ratio spreads round numbers evenly over the
    // slots.
    const slot = Math.imul(offer, 0x9e3779b1) >>> (32 - SLOT_BITS);
    if (offers[slot] !== offer) {
      offers[slot] = offer;
      utilities[slot] = utilityOf(offer);
    }
    return utilities[slot] as number;
  };
}

function tvOffers(utility: Utility): OfferModel {
  const utilityOf = cached(utility.of);
  const ratiosByCount: (readonly number[] | undefined)[] = [];
  CLOSED_AT_OFFER.forEach((count, round) => (ratiosByCount[count] = TV_RATIOS[round]));
  const value: OfferModel['value'] = (playingOn, sum, count, smallest) => {
    const ratios = ratiosByCount[count] as readonly number[];
    // The loop tries the highest ratio first, and can stop at the first refused offer if lower ratios give lower
    // offers. They may not when an offer is near the smallest amount, because the Banker then raises it.
    const offersFall = sum * (ratios[0] as number) > 2000 * count * (smallest + 1);
    let taken = 0;
    let refusals = ratios.length;
    for (let index = ratios.length - 1; index >= 0; index--) {
      const offered = utilityOf(tvOffer(sum, count, smallest, ratios[index] as number));
      if (offered > playingOn) {
        taken += offered;
        refusals--;
      } else if (offersFall) break;
    }
    return (taken + refusals * playingOn) / ratios.length;
  };
  const ceiling: OfferModel['ceiling'] = (sum, count, smallest) => {
    const highest = tvOffer(sum, count, smallest, ratiosByCount[count]?.at(-1) as number);
    const raised = tvOffer(sum, count, smallest, 0);
    return utility.of(Math.max(highest, raised));
  };
  return { value, ceiling };
}

/** Models the classic Banker's offer as uniform over its range. The rounding of real offers is ignored. */
function classicOffers(utility: Utility): OfferModel {
  const value: OfferModel['value'] = (playingOn, sum, count) => {
    const lowest = (sum / count) * CLASSIC_FACTOR.low;
    const highest = (sum / count) * CLASSIC_FACTOR.high;
    const takenFrom = Math.max(lowest, utility.inverse(playingOn));
    if (takenFrom >= highest) return playingOn;
    return (playingOn * (takenFrom - lowest) + utility.integral(takenFrom, highest)) / (highest - lowest);
  };
  return { value, ceiling: (sum, count) => utility.of((sum / count) * CLASSIC_FACTOR.high) };
}

export const offerModelFor = (banker: Banker, utility: Utility): OfferModel =>
  banker === 'tv' ? tvOffers(utility) : classicOffers(utility);
