import { dollars, type Cents } from '../money';

export const AMOUNTS: readonly Cents[] = [
  0.01, 1, 5, 10, 25, 50, 75, 100, 200, 300, 400, 500, 750, 1000, 5000, 10_000, 25_000, 50_000, 75_000,
  100_000, 200_000, 300_000, 400_000, 500_000, 750_000, 1_000_000,
].map(dollars);

export const CASE_NUMBERS: readonly number[] = AMOUNTS.map((_, index) => index + 1);

/** How many cases are still closed, the player's included, when the Banker calls in rounds 1 to 9. */
export const CLOSED_AT_OFFER: readonly number[] = [20, 15, 11, 8, 6, 5, 4, 3, 2];

export const total = (amounts: readonly Cents[]): Cents => amounts.reduce((sum, amount) => sum + amount, 0);
