import type { Cents } from '../money';
import { randomStream } from '../random-stream';
import { ok, present, refuse, type Result } from '../result';
import { MOODS, offerFor, type Banker } from './banker';
import { caseNumbersOf, offerCountsOf, type MoneyBoard } from './money-board';
import type { DealMove } from './options';
import type { ValuedPrize } from '../prize';

export type Phase = 'pick' | 'open' | 'offer' | 'swap' | 'over';

export interface DealState {
  readonly board: MoneyBoard;
  readonly banker: Banker;
  /** The amount in each case. Index 0 is case 1. */
  readonly contents: readonly Cents[];
  /** The prize in words that each case holds, such as "No homework", if it has one. */
  readonly words: readonly (string | undefined)[];
  /** The Banker's mood in each round. */
  readonly moods: readonly number[];
  readonly playerCase: number | null;
  readonly opened: readonly number[];
  readonly offers: readonly Cents[];
  /** How many offers the player has refused. */
  readonly refusals: number;
  /** The rounds in which the player asked the advisor, counting from 1. */
  readonly advisedRounds: readonly number[];
  readonly decision: 'deal' | 'keep' | 'swap' | null;
}

export type DealRefusal =
  | { id: 'game.over' | 'deal.noAdviceNow' | 'deal.answerOffer' | 'deal.answerSwap' }
  | { id: 'deal.caseIsYours' | 'deal.caseIsOpen'; values: { number: number } }
  | { id: 'deal.noSuchCase'; values: { last: number } };

export function start(board: MoneyBoard, banker: Banker, seed: number): DealState {
  const stream = randomStream(seed);
  const places = stream.shuffled([...board.amounts.keys()]);
  return {
    board,
    banker,
    contents: places.map((place) => present(board.amounts[place])),
    words: places.map((place) => board.words[place]),
    moods: offerCountsOf(board).map(() => stream.below(MOODS)),
    playerCase: null,
    opened: [],
    offers: [],
    refusals: 0,
    advisedRounds: [],
    decision: null,
  };
}

export function phaseOf(state: DealState): Phase {
  if (state.decision) return 'over';
  if (state.playerCase === null) return 'pick';
  if (state.offers.length > state.refusals) return 'offer';
  return state.refusals === state.moods.length ? 'swap' : 'open';
}

export const amountInCase = (state: DealState, caseNumber: number): Cents =>
  present(state.contents[caseNumber - 1]);

export function prizeIn(state: DealState, caseNumber: number): ValuedPrize {
  const words = state.words[caseNumber - 1];
  return { amount: amountInCase(state, caseNumber), ...(words && { words }) };
}

/** The closed cases other than the player's. */
export const casesOnStage = (state: DealState): number[] =>
  caseNumbersOf(state.board).filter(
    (number) => number !== state.playerCase && !state.opened.includes(number),
  );

/** The amounts in every closed case, the player's included, from the smallest. */
export function remainingAmounts(state: DealState): Cents[] {
  return state.contents.filter((_, index) => !state.opened.includes(index + 1)).sort((a, b) => a - b);
}

export interface OfferMade {
  offer: Cents;
  remaining: Cents[];
}

/** Each offer so far, with the amounts that remained when it was made. */
export const offersMade = (state: DealState): OfferMade[] =>
  state.offers.map((offer, round) => {
    const opened = state.opened.slice(0, state.contents.length - present(offerCountsOf(state.board)[round]));
    return { offer, remaining: remainingAmounts({ ...state, opened }) };
  });

export function prizeWon(state: DealState): ValuedPrize {
  if (state.decision === 'deal') return { amount: present(state.offers.at(-1)) };
  return prizeIn(state, present(state.decision === 'swap' ? casesOnStage(state)[0] : state.playerCase));
}

export const winningsOf = (state: DealState): Cents => prizeWon(state).amount;

export function legalMoves(state: DealState): DealMove[] {
  const phase = phaseOf(state);
  if (phase === 'offer') {
    const hasAsked = state.advisedRounds.includes(state.offers.length);
    return state.board.hasAdvisor && !hasAsked ? ['deal', 'no-deal', 'advisor'] : ['deal', 'no-deal'];
  }
  if (phase === 'swap') return ['keep', 'swap'];
  return phase === 'over' ? [] : casesOnStage(state);
}

function whyNot(state: DealState, move: DealMove): DealRefusal {
  const phase = phaseOf(state);
  if (phase === 'over') return { id: 'game.over' };
  if (move === 'advisor') return { id: 'deal.noAdviceNow' };
  if (phase === 'offer') return { id: 'deal.answerOffer' };
  if (phase === 'swap') return { id: 'deal.answerSwap' };
  if (move === state.playerCase) return { id: 'deal.caseIsYours', values: { number: move } };
  if (typeof move === 'number' && state.opened.includes(move))
    return { id: 'deal.caseIsOpen', values: { number: move } };
  return { id: 'deal.noSuchCase', values: { last: state.contents.length } };
}

function open(state: DealState, caseNumber: number): DealState {
  const { board, banker, moods, offers } = state;
  const next = { ...state, opened: [...state.opened, caseNumber] };
  if (!offerCountsOf(board).includes(state.contents.length - next.opened.length)) return next;
  const offer = offerFor(board, banker, remainingAmounts(next), present(moods[offers.length]));
  return { ...next, offers: [...offers, offer] };
}

export function play(state: DealState, move: DealMove): Result<DealState, DealRefusal> {
  if (!legalMoves(state).includes(move)) return refuse(whyNot(state, move));
  if (move === 'no-deal') return ok({ ...state, refusals: state.refusals + 1 });
  if (move === 'advisor')
    return ok({ ...state, advisedRounds: [...state.advisedRounds, state.offers.length] });
  if (typeof move === 'string') return ok({ ...state, decision: move });
  return ok(state.playerCase === null ? { ...state, playerCase: move } : open(state, move));
}
