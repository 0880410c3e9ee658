import type { Cents } from '../money';
import { present } from '../result';
import { offerCountsOf } from './money-board';
import { oddsOf, type Odds } from './odds';
import type { DealMove } from './options';
import {
  amountIn,
  casesOnStage,
  legalMoves,
  phaseOf,
  remainingAmounts,
  winningsOf,
  type DealState,
  type Phase,
} from './rules';

export interface OpenedCase {
  number: number;
  amount: Cents;
}

export interface Tile {
  amount: Cents;
  isGone: boolean;
}

export interface DealEnding {
  kind: 'deal' | 'keep' | 'swap';
  winnings: Cents;
  /** The case taken at the start. */
  playerCase: OpenedCase;
  /** The last case on stage, which opens after a keep or a swap. */
  otherCase: OpenedCase | null;
}

export interface DealView {
  show: 'deal';
  phase: Phase;
  round: number;
  rounds: number;
  /** Cases to open before the Banker calls. */
  toOpen: number;
  playerCase: number | null;
  onStage: number[];
  opened: OpenedCase[];
  /** The whole board, from the smallest amount. */
  tiles: Tile[];
  remaining: Cents[];
  offers: readonly Cents[];
  odds: Odds;
  advisedRounds: number[];
  legalMoves: DealMove[];
  ending: DealEnding | null;
}

/** Of equal amounts the last tile goes first, whichever case held it. */
function tilesOf(amounts: readonly Cents[], remaining: readonly Cents[]): Tile[] {
  const unclaimed = [...remaining];
  return amounts.map((amount) => {
    const isGone = unclaimed[0] !== amount;
    if (!isGone) unclaimed.shift();
    return { amount, isGone };
  });
}

export function view(state: DealState): DealView {
  const reveal = (number: number): OpenedCase => ({ number, amount: amountIn(state, number) });
  const phase = phaseOf(state);
  const remaining = remainingAmounts(state);
  const onStage = casesOnStage(state);
  const offerCounts = offerCountsOf(state.board);
  const round = Math.min(state.refusals + 1, offerCounts.length);
  return {
    show: 'deal',
    phase,
    round,
    rounds: offerCounts.length,
    toOpen: remaining.length - present(offerCounts[round - 1]),
    playerCase: state.playerCase,
    onStage,
    opened: state.opened.map(reveal),
    tiles: tilesOf(state.board.amounts, remaining),
    remaining,
    offers: state.offers,
    odds: oddsOf(remaining, phase === 'offer' ? present(state.offers.at(-1)) : null),
    advisedRounds: [...state.advisedRounds],
    legalMoves: legalMoves(state),
    ending: state.decision && {
      kind: state.decision,
      winnings: winningsOf(state),
      playerCase: reveal(present(state.playerCase)),
      otherCase: state.decision === 'deal' ? null : reveal(present(onStage[0])),
    },
  };
}
