import { CLASSIC_FACTOR, TV_RATIOS, tvOffer, type Banker } from '../banker';
import { CLOSED_AT_OFFER } from '../money-board';
import type { Cents } from '../../money';
import type { Utility } from './utility';

/** The Banker's call on a board, which matters only through its sum, its count and its smallest amount. */
export interface OfferModel {
  /** The expected utility of hearing the offer, then taking the better of it and playing on. */
  value(playingOn: number, sum: Cents, count: number, smallest: Cents): number;
  /** No offer has more utility than this, on this board or on a poorer one of the same count. */
  ceiling(sum: Cents, count: number, smallest: Cents): number;
}

const SLOT_BITS = 12;

/** Rounded offers repeat so often that a small cache saves nearly every logarithm or power. */
function cached(utilityOf: (offer: Cents) => number): (offer: Cents) => number {
  const offers = new Float64Array(2 ** SLOT_BITS).fill(-1);
  const utilities = new Float64Array(2 ** SLOT_BITS);
  return (offer) => {
    // Multiplying by 2^32 over the golden ratio spreads round numbers evenly.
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
    // Offers fall with the ratio, unless one is so near the smallest amount that the Banker may raise it.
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

/** The offer is uniform over a range, and its rounding is ignored. */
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
