import type { Cents } from '../money';
import { randomStream } from '../random-stream';
import { ok, present, refuse, type Result } from '../result';
import { MOODS, offerFor, type Banker } from './banker';
import { AMOUNTS, CASE_NUMBERS, CLOSED_AT_OFFER } from './board';
import type { DealMove, DealOptions } from './options';

export type Phase = 'pick' | 'open' | 'offer' | 'swap' | 'over';

export interface DealState {
  readonly banker: Banker;
  /** What each case holds, from case 1. */
  readonly contents: readonly Cents[];
  /** The Banker's mood in each round. */
  readonly moods: readonly number[];
  readonly playerCase: number | null;
  readonly opened: readonly number[];
  readonly offers: readonly Cents[];
  readonly refusals: number;
  readonly advisedRounds: readonly number[];
  readonly decision: 'deal' | 'keep' | 'swap' | null;
}

export function start({ banker }: DealOptions, seed: number): DealState {
  const stream = randomStream(seed);
  return {
    banker,
    contents: stream.shuffled(AMOUNTS),
    moods: CLOSED_AT_OFFER.map(() => stream.below(MOODS)),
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
  return state.refusals === CLOSED_AT_OFFER.length ? 'swap' : 'open';
}

export const amountIn = (state: DealState, caseNumber: number): Cents =>
  present(state.contents[caseNumber - 1]);

/** The closed cases other than the player's. */
export const casesOnStage = (state: DealState): number[] =>
  CASE_NUMBERS.filter((number) => number !== state.playerCase && !state.opened.includes(number));

/** The amounts in every closed case, the player's included, from the smallest. */
export function remainingAmounts(state: DealState): Cents[] {
  const gone = state.opened.map((number) => amountIn(state, number));
  return AMOUNTS.filter((amount) => !gone.includes(amount));
}

export interface OfferMade {
  offer: Cents;
  remaining: Cents[];
}

/** Each offer so far, with the board that it was made on. */
export const offersMade = (state: DealState): OfferMade[] =>
  state.offers.map((offer, round) => {
    const opened = state.opened.slice(0, AMOUNTS.length - present(CLOSED_AT_OFFER[round]));
    return { offer, remaining: remainingAmounts({ ...state, opened }) };
  });

export function winningsOf(state: DealState): Cents {
  if (state.decision === 'deal') return present(state.offers.at(-1));
  return amountIn(state, present(state.decision === 'swap' ? casesOnStage(state)[0] : state.playerCase));
}

export function legalMoves(state: DealState): DealMove[] {
  const phase = phaseOf(state);
  if (phase === 'offer') {
    const hasAsked = state.advisedRounds.includes(state.offers.length);
    return hasAsked ? ['deal', 'no-deal'] : ['deal', 'no-deal', 'advisor'];
  }
  if (phase === 'swap') return ['keep', 'swap'];
  return phase === 'over' ? [] : casesOnStage(state);
}

function whyNot(state: DealState, move: DealMove): string {
  const phase = phaseOf(state);
  if (phase === 'over') return 'The game is over.';
  if (move === 'advisor') return 'The advisor speaks once a round, when there is an offer.';
  if (phase === 'offer') return 'Answer deal or no deal.';
  if (phase === 'swap') return 'Answer keep or swap.';
  if (move === state.playerCase) return `Case ${move} is yours. Choose another closed case.`;
  if (state.opened.some((number) => number === move)) return `Case ${move} is open. Choose a closed case.`;
  return `Choose a closed case, by its number from 1 to ${AMOUNTS.length}.`;
}

function open(state: DealState, caseNumber: number): DealState {
  const next = { ...state, opened: [...state.opened, caseNumber] };
  if (!CLOSED_AT_OFFER.includes(AMOUNTS.length - next.opened.length)) return next;
  const offer = offerFor(state.banker, remainingAmounts(next), present(state.moods[state.offers.length]));
  return { ...next, offers: [...state.offers, offer] };
}

export function play(state: DealState, move: DealMove): Result<DealState> {
  if (!legalMoves(state).includes(move)) return refuse(whyNot(state, move));
  if (move === 'no-deal') return ok({ ...state, refusals: state.refusals + 1 });
  if (move === 'advisor')
    return ok({ ...state, advisedRounds: [...state.advisedRounds, state.offers.length] });
  if (typeof move === 'string') return ok({ ...state, decision: move });
  return ok(state.playerCase === null ? { ...state, playerCase: move } : open(state, move));
}
