import { dollars, type Cents } from '../../money';
import type { Banker } from '../banker';
import { RISK_AVERSION, type Temperament } from './temperament';

/** How a player feels about risk: their relative risk aversion, and how much money they have already. */
export interface Attitude {
  risk: number;
  wealth: Cents;
}

/**
 * Everything that the advisor is told. It knows which amounts remain, but never which cases hold them. The amounts must
 * all be different, and their number must be one at which the Banker makes an offer.
 */
export interface Position extends Attitude {
  banker: Banker;
  amounts: readonly Cents[];
}

export const MAX_RISK = 5;
export const WEALTH = { least: dollars(1000), usual: dollars(100_000), most: dollars(1e9) };
/** The largest power of ten at which a double can still tell one cent from the next. */
export const MAX_AMOUNT = dollars(1e13);

export const attitudeOf = (temperament: Temperament): Attitude => ({
  risk: RISK_AVERSION[temperament],
  wealth: WEALTH.usual,
});
