import { CLASSIC_FACTOR, TV_RATIOS, tvOffer, type Banker } from '../deal/banker';
import { CLOSED_AT_OFFER } from '../deal/board';
import type { Cents } from '../money';
import type { Utility } from './utility';

/** The expected utility of hearing the Banker's offer, then taking the better of it and playing on. */
export type CallValue = (playingOn: number, sum: Cents, count: number, smallest: Cents) => number;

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

function tvCall(utility: Utility): CallValue {
  const utilityOf = cached(utility.of);
  const ratiosByCount: (readonly number[] | undefined)[] = [];
  CLOSED_AT_OFFER.forEach((count, round) => (ratiosByCount[count] = TV_RATIOS[round]));
  return (playingOn, sum, count, smallest) => {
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
}

/** The offer is uniform over a range, and its rounding is ignored. */
function classicCall(utility: Utility): CallValue {
  return (playingOn, sum, count) => {
    const lowest = (sum / count) * CLASSIC_FACTOR.low;
    const highest = (sum / count) * CLASSIC_FACTOR.high;
    const takenFrom = Math.max(lowest, utility.inverse(playingOn));
    if (takenFrom >= highest) return playingOn;
    return (playingOn * (takenFrom - lowest) + utility.integral(takenFrom, highest)) / (highest - lowest);
  };
}

export const callValueFor = (banker: Banker, utility: Utility): CallValue =>
  banker === 'tv' ? tvCall(utility) : classicCall(utility);
