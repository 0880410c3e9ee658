import { dollars, type Cents } from '../../money';
import type { Banker } from '../banker';
import { RISK_AVERSION, type Temperament } from './temperament';

export interface Attitude {
  risk: number;
  wealth: Cents;
}

/** All that the advisor is told: which amounts remain, never where they are. They are distinct, and as many as at an offer. */
export interface Position extends Attitude {
  banker: Banker;
  amounts: readonly Cents[];
}

export const MAX_RISK = 5;
export const WEALTH = { least: dollars(1000), usual: dollars(100_000), most: dollars(1e9) };
/** The last power of ten at which a double still tells one cent from the next. */
export const MAX_AMOUNT = dollars(1e13);

export const attitudeOf = (temperament: Temperament): Attitude => ({
  risk: RISK_AVERSION[temperament],
  wealth: WEALTH.usual,
});
