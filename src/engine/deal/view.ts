import type { Cents } from '../money';
import { present } from '../result';
import { offerCountsOf, STANDARD_BOARD, type MoneyBoard } from './money-board';
import { oddsOf, type Odds } from './odds';
import type { DealMove } from './options';
import {
  casesOnStage,
  legalMoves,
  phaseOf,
  prizeIn,
  prizeWon,
  remainingAmounts,
  winningsOf,
  type DealState,
  type Phase,
} from './rules';
import type { Unit, ValuedPrize } from '../prize';

export interface OpenedCase extends ValuedPrize {
  number: number;
}

export interface Tile extends ValuedPrize {
  isGone: boolean;
}

export interface DealEnding {
  kind: 'deal' | 'keep' | 'swap';
  winnings: Cents;
  won: ValuedPrize;
  /** The case taken at the start. */
  playerCase: OpenedCase;
  /** The last case on stage, which opens after a keep or a swap. */
  otherCase: OpenedCase | null;
}

export interface DealView {
  show: 'deal';
  unit: Unit;
  isStandardBoard: boolean;
  /** The value of a prize in words is then not to be shown, and nor are the odds. */
  hidesValues: boolean;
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

/** Of equal prizes the last tile goes first, whichever case held it. */
function tilesOf({ amounts, words }: MoneyBoard, opened: readonly OpenedCase[]): Tile[] {
  const tiles = amounts.map((amount, place) => ({
    amount,
    ...(words[place] && { words: words[place] }),
    isGone: false,
  }));
  for (const { amount, words } of opened)
    present(tiles.findLast((tile) => !tile.isGone && tile.amount === amount && tile.words === words)).isGone =
      true;
  return tiles;
}

export function view(state: DealState): DealView {
  const reveal = (number: number): OpenedCase => ({ number, ...prizeIn(state, number) });
  const opened = state.opened.map(reveal);
  const phase = phaseOf(state);
  const remaining = remainingAmounts(state);
  const onStage = casesOnStage(state);
  const offerCounts = offerCountsOf(state.board);
  const round = Math.min(state.refusals + 1, offerCounts.length);
  return {
    show: 'deal',
    unit: state.board.unit,
    isStandardBoard: state.board === STANDARD_BOARD,
    hidesValues: state.board.hidesValues,
    phase,
    round,
    rounds: offerCounts.length,
    toOpen: remaining.length - present(offerCounts[round - 1]),
    playerCase: state.playerCase,
    onStage,
    opened,
    tiles: tilesOf(state.board, opened),
    remaining,
    offers: state.offers,
    odds: oddsOf(remaining, phase === 'offer' ? present(state.offers.at(-1)) : null),
    advisedRounds: [...state.advisedRounds],
    legalMoves: legalMoves(state),
    ending: state.decision && {
      kind: state.decision,
      winnings: winningsOf(state),
      won: prizeWon(state),
      playerCase: reveal(present(state.playerCase)),
      otherCase: state.decision === 'deal' ? null : reveal(present(onStage[0])),
    },
  };
}
