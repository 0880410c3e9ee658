// The board of a double bill's second half. Its expected value is exactly the prize that the player brings to it.

import { dollars, type Cents } from '../money';
import { STANDARD_BOARD, type MoneyBoard } from './money-board';

/**
 * Each case as a percentage of the stake. They average 100, and each has one significant figure, so a round prize gives
 * round amounts. A record holds only its stake, so these must never change.
 */
const PERCENTAGES = [1, 3, 6, 20, 30, 60, 80, 100, 200, 500];

/** The stake of someone who won nothing. Even its top case is below the first rung, so a miss never pays better. */
export const SMALL_STAKE = dollars(100);

export const stakeFor = (prize: Cents): Cents => prize || SMALL_STAKE;

/** The board is in Millionaire's money, so that a double bill has one currency throughout. */
export const stakedBoard = (stake: Cents): MoneyBoard => ({
  ...STANDARD_BOARD,
  amounts: PERCENTAGES.map((percentage) => Math.round((stake * percentage) / 100)),
  hasAdvisor: false,
  unit: { id: 'millionaire.money' },
});
