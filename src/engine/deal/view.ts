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
  type DealState,
  type Phase,
} from './rules';
import { asShown, shownPrizes } from './shown-prizes';
import type { Prize, Unit } from '../prize';

export interface OpenedCase extends Prize {
  number: number;
}

/** One entry in the list of prizes beside the cases. It is gone once a case with that prize has been opened. */
export interface Tile extends Prize {
  isGone: boolean;
}

export interface DealEnding {
  kind: 'deal' | 'keep' | 'swap';
  /** The amount won, or null if the prize's value is hidden. */
  winnings: Cents | null;
  won: Prize;
  /** The case taken at the start. */
  playerCase: OpenedCase;
  /** The last case on stage, which opens after a keep or a swap. */
  otherCase: OpenedCase | null;
}

export interface DealView {
  show: 'deal';
  unit: Unit;
  isStandardBoard: boolean;
  phase: Phase;
  round: number;
  rounds: number;
  /** How many more cases must be opened before the Banker calls. */
  toOpen: number;
  playerCase: number | null;
  onStage: number[];
  opened: OpenedCase[];
  tiles: Tile[];
  offers: readonly Cents[];
  /** `remaining` and `odds` are null on a board with hidden values, because they would reveal those values. */
  remaining: Cents[] | null;
  odds: Odds | null;
  advisedRounds: number[];
  legalMoves: DealMove[];
  ending: DealEnding | null;
}

/** If several tiles show the same prize, the last of them is marked as gone first, whichever case held it. */
function tilesOf({ amounts, words, hidesValues }: MoneyBoard, opened: readonly OpenedCase[]): Tile[] {
  const prizes = amounts.map((amount, place) => ({ amount, words: words[place] }));
  const tiles = shownPrizes(prizes, hidesValues).map((prize) => ({ ...prize, isGone: false }));
  for (const { amount, words } of opened)
    present(tiles.findLast((tile) => !tile.isGone && tile.amount === amount && tile.words === words)).isGone =
      true;
  return tiles;
}

export const revealCase = (state: DealState, number: number): OpenedCase => ({
  number,
  ...asShown(prizeIn(state, number), state.board.hidesValues),
});

function endingOf(state: DealState): DealEnding | null {
  if (!state.decision) return null;
  const won = asShown(prizeWon(state), state.board.hidesValues);
  return {
    kind: state.decision,
    winnings: won.amount,
    won,
    playerCase: revealCase(state, present(state.playerCase)),
    otherCase: state.decision === 'deal' ? null : revealCase(state, present(casesOnStage(state)[0])),
  };
}

export function view(state: DealState): DealView {
  const { hidesValues } = state.board;
  const opened = state.opened.map((number) => revealCase(state, number));
  const phase = phaseOf(state);
  const remaining = remainingAmounts(state);
  const offer = phase === 'offer' ? present(state.offers.at(-1)) : null;
  const offerCounts = offerCountsOf(state.board);
  const round = Math.min(state.refusals + 1, offerCounts.length);
  return {
    show: 'deal',
    unit: state.board.unit,
    isStandardBoard: state.board === STANDARD_BOARD,
    phase,
    round,
    rounds: offerCounts.length,
    toOpen: remaining.length - present(offerCounts[round - 1]),
    playerCase: state.playerCase,
    onStage: casesOnStage(state),
    opened,
    tiles: tilesOf(state.board, opened),
    remaining: hidesValues ? null : remaining,
    offers: state.offers,
    odds: hidesValues ? null : oddsOf(remaining, offer),
    advisedRounds: [...state.advisedRounds],
    legalMoves: legalMoves(state),
    ending: endingOf(state),
  };
}
