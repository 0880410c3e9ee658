import { dollars, type Cents } from '../money';
import type { Unit } from '../prize';

/** Everything that can differ between two games of Deal or No Deal, apart from the Banker and the seed. */
export interface MoneyBoard {
  /** One amount for each of the 6 to 26 cases, smallest first. Some may be equal. */
  amounts: readonly Cents[];
  /**
   * Offers are rounded to a multiple of this, and stay within the remaining amounts. The standard board has `as-on-tv`,
   * and each Banker rounds in its own way there.
   */
  precision: Cents | 'as-on-tv';
  hasAdvisor: boolean;
  unit: Unit;
  /** For each amount, the prize in words that has this value, if there is one. */
  words: readonly (string | undefined)[];
  hidesValues: boolean;
}

export const AMOUNTS: readonly Cents[] = [
  0.01, 1, 5, 10, 25, 50, 75, 100, 200, 300, 400, 500, 750, 1000, 5000, 10_000, 25_000, 50_000, 75_000,
  100_000, 200_000, 300_000, 400_000, 500_000, 750_000, 1_000_000,
].map(dollars);

export const STANDARD_BOARD: MoneyBoard = {
  amounts: AMOUNTS,
  precision: 'as-on-tv',
  hasAdvisor: true,
  unit: { id: 'deal.money' },
  words: [],
  hidesValues: false,
};

/** How many cases are still closed, the player's included, when the Banker calls in the standard nine rounds. */
export const CLOSED_AT_OFFER: readonly number[] = [20, 15, 11, 8, 6, 5, 4, 3, 2];

/**
 * Makes a board other than the standard one. If all of its amounts are whole, so are its offers: nobody wins half a
 * sweet.
 */
export function moneyBoardOf(amounts: readonly Cents[]): MoneyBoard {
  const unit = dollars(1);
  return {
    ...STANDARD_BOARD,
    amounts: amounts.toSorted((a, b) => a - b),
    precision: amounts.every((amount) => amount % unit === 0) ? unit : 1,
    hasAdvisor: false,
  };
}

export const caseNumbersOf = ({ amounts }: MoneyBoard): number[] => amounts.map((_, index) => index + 1);

/**
 * How many cases are still closed at each of a board's offers. No offer comes until at least a fifth of the cases are
 * open.
 */
export const offerCountsOf = ({ amounts }: MoneyBoard): number[] =>
  CLOSED_AT_OFFER.filter((closed) => closed * 5 <= amounts.length * 4);

export const total = (amounts: readonly Cents[]): Cents => amounts.reduce((sum, amount) => sum + amount, 0);
