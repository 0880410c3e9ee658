import type { Cents } from '../money';
import { present } from '../result';
import { AMOUNTS, CLOSED_AT_OFFER } from './board';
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
  amounts: readonly Cents[];
  remaining: Cents[];
  offers: readonly Cents[];
  odds: Odds;
  advisedRounds: number[];
  legalMoves: DealMove[];
  ending: DealEnding | null;
}

export function view(state: DealState): DealView {
  const reveal = (number: number): OpenedCase => ({ number, amount: amountIn(state, number) });
  const phase = phaseOf(state);
  const remaining = remainingAmounts(state);
  const onStage = casesOnStage(state);
  const round = Math.min(state.refusals + 1, CLOSED_AT_OFFER.length);
  return {
    show: 'deal',
    phase,
    round,
    rounds: CLOSED_AT_OFFER.length,
    toOpen: remaining.length - present(CLOSED_AT_OFFER[round - 1]),
    playerCase: state.playerCase,
    onStage,
    opened: state.opened.map(reveal),
    amounts: AMOUNTS,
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
