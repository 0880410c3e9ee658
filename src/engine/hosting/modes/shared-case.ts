// The hosted mode of Deal or No Deal. All seats share one case and take turns to open the others, and each takes its own deal.
import { boardOf } from '../../deal/boards';
import { casesOnStage, phaseOf, play, prizeIn, start, type DealState } from '../../deal/rules';
import type { Cents } from '../../money';
import type { ValuedPrize } from '../../prize';
import { andThen, ok, present, unwrap, type Result } from '../../result';
import type { HostAction, SeatResponse } from '../events';
import type { CasesOptions } from '../options';
import {
  NO_CONTROLS,
  numbersUpTo,
  type ModeControls,
  type ModeMove,
  type NextAction,
  type Prompt,
  type Responses,
  type DealDecision,
  type HostedRefusal,
} from './mode';
import { debriefStepsOf, estimatePrompt, type DebriefStep, type Estimates } from './shared-case-lesson';

export type CasesPhase = 'pick' | 'open' | 'calling' | 'offer' | 'swap' | 'last-cases' | 'over';

/** The `game` in this state refuses every offer, for as long as any seat is still in. */
export interface CasesState {
  readonly game: DealState;
  readonly isBankerPerson: boolean;
  readonly hasPhones: boolean;
  readonly phase: CasesPhase;
  /** The positions of the seats that the host has removed. */
  readonly removed: readonly number[];
  /** Whether the responses are still secret. With phones they are, until the host shows them all together. */
  readonly areSecret: boolean;
  /** The position of the seat that opened the latest case, or -1 before the first. */
  readonly lastOpener: number;
  /** The offers that have been announced. */
  readonly offers: readonly ValuedPrize[];
  readonly unannounced: ValuedPrize | null;
  /** The responses to the current offer, or to the swap. */
  readonly responses: Responses;
  /** What each seat has won. It is null for a seat that is still in. */
  readonly results: readonly (DealResult | null)[];
  readonly odds: 'asked' | 'worked-out' | null;
  /** The estimates are null unless the host has asked for them while these odds are on the screen. */
  readonly estimates: Estimates | null;
  /** How many times the host has asked for estimates. */
  readonly timesEstimated: number;
  /** The least that the advisor would take, once the host has asked about this offer. */
  readonly threshold: Cents | null;
  /** The step of the debrief that is on the screen. The show stays over while it is. */
  readonly debriefStep: DebriefStep | null;
  /** Until the room has had the debrief, Next leads to it from the podium. */
  readonly hasHadDebrief: boolean;
}

export const isCasesState = (play: { phase: string }): play is CasesState => 'isBankerPerson' in play;

interface DealResult extends DealDecision {
  prize: ValuedPrize;
}

export function startCases(
  { board, banker, hasPhones = false }: CasesOptions,
  seatCount: number,
  seed: number,
): CasesState {
  const nothingYet = numbersUpTo(seatCount).map(() => null);
  return {
    // A person who plays the Banker is shown the TV Banker's offer as a suggestion.
    game: start(boardOf(board), banker === 'person' ? 'tv' : banker, seed),
    isBankerPerson: banker === 'person',
    hasPhones,
    phase: 'pick',
    removed: [],
    areSecret: hasPhones,
    lastOpener: -1,
    offers: [],
    unannounced: null,
    responses: nothingYet,
    results: nothingYet,
    odds: null,
    estimates: null,
    timesEstimated: 0,
    threshold: null,
    debriefStep: null,
    hasHadDebrief: false,
  };
}

const isStillIn = ({ results, removed }: CasesState, position: number): boolean =>
  !results[position] && !removed.includes(position);

export const seatsStillIn = (state: CasesState): number[] =>
  numbersUpTo(state.results.length).filter((position) => isStillIn(state, position));

/** Gives -1 if the last seat that was still in has been removed. */
export function seatToOpen(state: CasesState): number {
  const stillIn = seatsStillIn(state);
  return stillIn.find((position) => position > state.lastOpener) ?? stillIn[0] ?? -1;
}

function decisionControls(state: CasesState): ModeControls {
  const { phase, responses, game, isBankerPerson, threshold } = state;
  const stillIn = seatsStillIn(state);
  const isAnyAwaited = stillIn.some((position) => !responses[position]);
  if (phase === 'swap') {
    const next = isAnyAwaited ? 'rest-keep' : 'open-ours';
    return { next: state.areSecret ? 'decisions' : next, actions: [], canEnter: true };
  }
  const afterAll: NextAction = stillIn.every((position) => responses[position] === 'deal')
    ? 'open-ours'
    : 'round';
  const hasAdvisor = game.board.hasAdvisor && !isBankerPerson && threshold === null;
  return {
    next: state.areSecret ? 'decisions' : isAnyAwaited ? 'rest-refuse' : afterAll,
    actions: hasAdvisor ? ['advice'] : [],
    canEnter: true,
  };
}

function nextDebriefStep({ game, debriefStep }: CasesState): DebriefStep | null {
  const steps = debriefStepsOf(game.board);
  return steps[debriefStep ? steps.indexOf(debriefStep) + 1 : 0] ?? null;
}

function debriefControls(state: CasesState): ModeControls {
  const step = nextDebriefStep(state);
  const next =
    step === 'offers'
      ? state.hasHadDebrief
        ? null
        : 'debrief'
      : step
        ? (`debrief-${step}` as const)
        : 'podium';
  return { ...NO_CONTROLS, next, actions: ['debrief'] };
}

function oddsControls({ odds, estimates }: CasesState): ModeControls {
  if (odds === 'worked-out') return { ...NO_CONTROLS, next: 'back', actions: ['odds'] };
  const canEnter = estimates !== null;
  return { next: 'expected-value', actions: canEnter ? ['odds'] : ['estimate', 'odds'], canEnter };
}

function phaseControls(state: CasesState): ModeControls {
  switch (state.phase) {
    case 'pick':
    case 'open':
      return { ...NO_CONTROLS, actions: ['case'] };
    case 'calling':
      return state.unannounced
        ? { ...NO_CONTROLS, next: 'announce' }
        : { ...NO_CONTROLS, actions: ['offer'] };
    case 'offer':
    case 'swap':
      return decisionControls(state);
    case 'last-cases':
      return { ...NO_CONTROLS, next: 'podium' };
    case 'over':
      return debriefControls(state);
  }
}

export function casesControls(state: CasesState): ModeControls {
  const { odds, game, phase } = state;
  if (odds) return oddsControls(state);
  const controls = phaseControls(state);
  const hasOdds = !game.board.hidesValues && phase !== 'last-cases' && phase !== 'over';
  const more: HostAction[] = hasOdds ? ['odds'] : [];
  return { ...controls, actions: [...controls.actions, ...more] };
}

function casePrompt(state: CasesState): Prompt {
  const options = casesOnStage(state.game).map((number): SeatResponse => `${number}`);
  const opener = seatToOpen(state);
  return {
    id: `case-${state.game.opened.length + 1}`,
    kind: 'case',
    isOpen: true,
    options: () => options,
    accepts: (response) => options.includes(response),
    isFor: (position) => position === opener,
  };
}

/**
 * An offer or the swap stays open until the host shows the decisions or moves on, even while the odds are on the screen. Estimates take its
 * place for a time, and its responses are kept.
 */
export function casesPrompt(state: CasesState): Prompt | null {
  const { phase, offers, removed, estimates, timesEstimated, odds, hasPhones } = state;
  if (estimates) return estimatePrompt(timesEstimated, odds === 'asked', removed);
  if (hasPhones && phase === 'open' && !odds) return casePrompt(state);
  if (phase !== 'offer' && phase !== 'swap') return null;
  const options: SeatResponse[] = phase === 'offer' ? ['deal', 'no-deal'] : ['keep', 'swap'];
  return {
    id: `${phase}-${offers.length}`,
    kind: phase,
    isOpen: state.areSecret || !hasPhones,
    options: () => options,
    accepts: (response) => options.includes(response),
    isFor: (position) => isStillIn(state, position),
  };
}

function withCase(state: CasesState, game: DealState): CasesState {
  if (state.phase === 'pick') return { ...state, game, phase: 'open' };
  const opened = { ...state, game, lastOpener: seatToOpen(state) };
  if (phaseOf(game) !== 'offer') return opened;
  const unannounced = state.isBankerPerson ? null : { amount: present(game.offers.at(-1)) };
  return { ...opened, phase: 'calling', unannounced };
}

/** A seat that has not responded plays on. */
function closeOffer(state: CasesState): CasesState {
  const deal: DealResult = {
    decision: 'deal',
    round: state.offers.length,
    prize: present(state.offers.at(-1)),
  };
  const results = state.results.map(
    (result, position) => result ?? (state.responses[position] === 'deal' ? deal : null),
  );
  const closed = {
    ...state,
    results,
    responses: results.map(() => null),
    threshold: null,
    areSecret: state.hasPhones,
  };
  if (seatsStillIn(closed).length === 0) return { ...closed, phase: 'last-cases' };
  const game = unwrap(play(state.game, 'no-deal'));
  return { ...closed, game, phase: phaseOf(game) === 'swap' ? 'swap' : 'open' };
}

/** A seat that has not responded keeps the case. */
function closeSwap(state: CasesState): CasesState {
  const { game, offers, responses } = state;
  const results = state.results.map((result, position): DealResult | null => {
    if (state.removed.includes(position)) return null;
    const decision = responses[position] === 'swap' ? 'swap' : 'keep';
    const held = present(decision === 'swap' ? casesOnStage(game)[0] : game.playerCase);
    return result ?? { decision, round: offers.length, prize: prizeIn(game, held) };
  });
  return { ...state, results, responses: results.map(() => null), phase: 'last-cases' };
}

function advance(state: CasesState): CasesState {
  const { odds, phase, offers, unannounced } = state;
  if (odds)
    return odds === 'asked' ? { ...state, odds: 'worked-out' } : { ...state, odds: null, estimates: null };
  if (phase === 'over') return { ...state, debriefStep: nextDebriefStep(state), hasHadDebrief: true };
  if (phase === 'calling')
    return { ...state, phase: 'offer', offers: [...offers, present(unannounced)], unannounced: null };
  if (state.areSecret && (phase === 'offer' || phase === 'swap')) return { ...state, areSecret: false };
  if (phase === 'offer') return closeOffer(state);
  return phase === 'swap' ? closeSwap(state) : { ...state, phase: 'over' };
}

export function playCases(state: CasesState, move: ModeMove): Result<CasesState, HostedRefusal> {
  switch (move.kind) {
    case 'case':
      return andThen(play(state.game, move.number), (game) => ok(withCase(state, game)));
    case 'offer':
      return ok({ ...state, unannounced: move.prize });
    case 'odds':
      return ok({ ...state, odds: state.odds ? null : 'asked', estimates: null });
    case 'estimate':
      return ok({
        ...state,
        estimates: state.results.map(() => null),
        timesEstimated: state.timesEstimated + 1,
      });
    case 'debrief':
      return ok({ ...state, debriefStep: state.debriefStep ? null : 'offers', hasHadDebrief: true });
    case 'advice':
      return ok({ ...state, threshold: move.threshold });
    default:
      return ok(advance(state));
  }
}
