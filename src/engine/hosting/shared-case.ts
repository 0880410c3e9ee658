import { boardOf } from '../deal/boards';
import { casesOnStage, phaseOf, play, prizeIn, start, type DealState } from '../deal/rules';
import type { Cents } from '../money';
import type { ValuedPrize } from '../prize';
import { andThen, ok, present, unwrap, type Result } from '../result';
import type { HostAction, HostMove, TeamEntry } from './moves';
import type { CasesOptions } from './options';
import {
  NO_CONTROLS,
  numbersUpTo,
  type Controls,
  type NextAction,
  type TeamDecision,
  type HostedRefusal,
} from './mode';

// Deal or No Deal for teams: all share one case, and each takes its own deal.

export type CasesPhase = 'pick' | 'open' | 'calling' | 'offer' | 'swap' | 'last-cases' | 'over';

/** Its `game` refuses every offer, for as long as any team is still in. */
export interface CasesState {
  readonly game: DealState;
  readonly isBankerPerson: boolean;
  readonly phase: CasesPhase;
  /** The team that opened the latest case, or -1. */
  readonly lastOpener: number;
  /** Those that have been announced. */
  readonly offers: readonly ValuedPrize[];
  readonly unannounced: ValuedPrize | null;
  /** What each team has said to this offer, or to the swap. */
  readonly entries: readonly (TeamEntry | null)[];
  /** Null for a team that is still in. */
  readonly results: readonly (TeamResult | null)[];
  readonly odds: 'asked' | 'worked-out' | null;
  /** The advisor's, for this offer. */
  readonly threshold: Cents | null;
}

interface TeamResult extends TeamDecision {
  prize: ValuedPrize;
}

export function startCases({ board, banker }: CasesOptions, teams: number, seed: number): CasesState {
  const nothingYet = numbersUpTo(teams).map(() => null);
  return {
    // A person is shown the TV Banker's offer, as a suggestion.
    game: start(boardOf(board), banker === 'person' ? 'tv' : banker, seed),
    isBankerPerson: banker === 'person',
    phase: 'pick',
    lastOpener: -1,
    offers: [],
    unannounced: null,
    entries: nothingYet,
    results: nothingYet,
    odds: null,
    threshold: null,
  };
}

const teamsIn = ({ results }: CasesState): number[] =>
  numbersUpTo(results.length).filter((team) => !results[team]);

export function teamToOpen(state: CasesState): number {
  const teams = teamsIn(state);
  return present(teams.find((team) => team > state.lastOpener) ?? teams[0]);
}

function decisionControls(state: CasesState): Controls {
  const { phase, entries, game, isBankerPerson, threshold } = state;
  const teams = teamsIn(state);
  const awaited = teams.filter((team) => !entries[team]);
  if (phase === 'swap') {
    const next = awaited.length > 0 ? 'rest-keep' : 'open-ours';
    return { next, actions: [], entries: ['keep', 'swap'], teams, awaited };
  }
  const once: NextAction = teams.every((team) => entries[team] === 'deal') ? 'open-ours' : 'round';
  const hasAdvisor = game.board.hasAdvisor && !isBankerPerson && threshold === null;
  return {
    next: awaited.length > 0 ? 'rest-refuse' : once,
    actions: hasAdvisor ? ['advice'] : [],
    entries: ['deal', 'no-deal'],
    teams,
    awaited,
  };
}

function phaseControls(state: CasesState): Controls {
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
      return NO_CONTROLS;
  }
}

export function casesControls(state: CasesState): Controls {
  const { odds, game, phase } = state;
  if (odds) return { ...NO_CONTROLS, next: odds === 'asked' ? 'expected-value' : 'back', actions: ['odds'] };
  const controls = phaseControls(state);
  const hasOdds = !game.board.hidesValues && phase !== 'last-cases' && phase !== 'over';
  const more: HostAction[] = hasOdds ? ['odds'] : [];
  return { ...controls, actions: [...controls.actions, ...more] };
}

function withCase(state: CasesState, game: DealState): CasesState {
  if (state.phase === 'pick') return { ...state, game, phase: 'open' };
  const opened = { ...state, game, lastOpener: teamToOpen(state) };
  if (phaseOf(game) !== 'offer') return opened;
  const unannounced = state.isBankerPerson ? null : { amount: present(game.offers.at(-1)) };
  return { ...opened, phase: 'calling', unannounced };
}

/** A team that has said nothing plays on. */
function closeOffer(state: CasesState): CasesState {
  const deal: TeamResult = {
    decision: 'deal',
    round: state.offers.length,
    prize: present(state.offers.at(-1)),
  };
  const results = state.results.map(
    (result, team) => result ?? (state.entries[team] === 'deal' ? deal : null),
  );
  const closed = { ...state, results, entries: results.map(() => null), threshold: null };
  if (results.every(Boolean)) return { ...closed, phase: 'last-cases' };
  const game = unwrap(play(state.game, 'no-deal'));
  return { ...closed, game, phase: phaseOf(game) === 'swap' ? 'swap' : 'open' };
}

/** A team that has said nothing keeps the case. */
function closeSwap(state: CasesState): CasesState {
  const { game, offers, entries } = state;
  const results = state.results.map((result, team): TeamResult => {
    const decision = entries[team] === 'swap' ? 'swap' : 'keep';
    const held = present(decision === 'swap' ? casesOnStage(game)[0] : game.playerCase);
    return result ?? { decision, round: offers.length, prize: prizeIn(game, held) };
  });
  return { ...state, results, entries: results.map(() => null), phase: 'last-cases' };
}

function advance(state: CasesState): CasesState {
  const { odds, phase, offers, unannounced } = state;
  if (odds) return { ...state, odds: odds === 'asked' ? 'worked-out' : null };
  if (phase === 'calling')
    return { ...state, phase: 'offer', offers: [...offers, present(unannounced)], unannounced: null };
  if (phase === 'offer') return closeOffer(state);
  return phase === 'swap' ? closeSwap(state) : { ...state, phase: 'over' };
}

export function playCases(state: CasesState, move: HostMove): Result<CasesState, HostedRefusal> {
  switch (move.kind) {
    case 'case':
      return andThen(play(state.game, move.number), (game) => ok(withCase(state, game)));
    case 'offer':
      return ok({ ...state, unannounced: move.prize });
    case 'enter':
      return ok({ ...state, entries: state.entries.with(move.team, move.entry) });
    case 'odds':
      return ok({ ...state, odds: state.odds ? null : 'asked' });
    case 'advice':
      return ok({ ...state, threshold: move.threshold });
    default:
      return ok(advance(state));
  }
}
