// Compares strategies for taking offers, by playing many games with each.

import { caseNumbersOf, STANDARD_BOARD } from '../money-board';
import type { Banker } from '../banker';
import { meanOf, medianOf } from '../odds';
import { amountInCase, offersMade, phaseOf, play, start, type DealState, type OfferMade } from '../rules';
import { dollars, type Cents } from '../../money';
import { unwrap } from '../../result';
import { adviceOn } from './advice';
import type { Solution } from './solver';

export interface Strategy {
  name: string;
  takes: (made: OfferMade) => boolean;
}

export interface Performance {
  name: string;
  mean: number;
  median: number;
  chanceOfBigWin: number;
  /** The share of games in each band, which runs from its amount up to the next band's. */
  histogram: { from: Cents; share: number }[];
}

export const BIG_WIN = dollars(100_000);
const BANDS = [0, 100, 1000, 10_000, 50_000, 100_000, 250_000, 500_000].map(dollars);
const PLAYER_CASE = 1;

export const RULES_OF_THUMB: readonly Strategy[] = [
  { name: 'never-deal', takes: () => false },
  { name: 'first-offer', takes: () => true },
  { name: 'above-90%-of-mean', takes: ({ offer, remaining }) => offer > 0.9 * meanOf(remaining) },
];

export const advisorStrategy = (solution: Solution): Strategy => ({
  name: 'balanced-advisor',
  takes: ({ offer, remaining }) => adviceOn(solution, remaining, offer).verdict === 'deal',
});

/**
 * Plays a game up to its last offer, refusing the earlier ones. The cases are shuffled, so opening them in order is as
 * good as any other way.
 */
function playToLastOffer(banker: Banker, seed: number): DealState {
  let state = start(STANDARD_BOARD, banker, seed);
  for (const caseNumber of caseNumbersOf(STANDARD_BOARD).slice(0, -1)) {
    if (phaseOf(state) === 'offer') state = unwrap(play(state, 'no-deal'));
    state = unwrap(play(state, caseNumber));
  }
  return state;
}

function performanceOf(name: string, winnings: readonly Cents[]): Performance {
  const shareBetween = (from: Cents, to = Infinity): number =>
    winnings.filter((won) => won >= from && won < to).length / winnings.length;
  return {
    name,
    mean: meanOf(winnings),
    median: medianOf(winnings),
    chanceOfBigWin: shareBetween(BIG_WIN),
    histogram: BANDS.map((from, band) => ({ from, share: shareBetween(from, BANDS[band + 1]) })),
  };
}

/** Every strategy plays the same games, with the seeds from `seed` upwards, so that the comparison is fair. */
export function compareStrategies(
  strategies: readonly Strategy[],
  { banker, seed, games }: { banker: Banker; seed: number; games: number },
  onProgress?: (share: number) => void,
): Performance[] {
  const players = strategies.map((strategy) => ({ ...strategy, winnings: [] as Cents[] }));
  for (let game = 0; game < games; game++) {
    const state = playToLastOffer(banker, seed + game);
    const offers = offersMade(state);
    for (const { takes, winnings } of players)
      winnings.push(offers.find(takes)?.offer ?? amountInCase(state, PLAYER_CASE));
    onProgress?.((game + 1) / games);
  }
  return players.map(({ name, winnings }) => performanceOf(name, winnings));
}
