// What each viewer sees of a hosted Deal or No Deal. Its rules are in `shared-case.ts`.
import { meanOf, oddsOf, type Odds } from '../../deal/odds';
import { casesOnStage, phaseOf, remainingAmounts } from '../../deal/rules';
import { asShown } from '../../deal/shown-prizes';
import { revealCase, view, type OpenedCase, type Tile } from '../../deal/view';
import type { Cents } from '../../money';
import type { Prize, Unit, ValuedPrize } from '../../prize';
import { isNumeral } from '../../questions/kinds/numeral';
import { ok, present } from '../../result';
import type { Entry } from '../events';
import type { CasesOptions } from '../options';
import {
  casesControls,
  casesPrompt,
  playCases,
  startCases,
  seatsStillIn,
  seatToOpen,
  type CasesState,
  type CasesPhase,
} from './shared-case';
import type { Secrets, SeatStatus, HostedMode } from './mode';

export interface CasesScene {
  way: 'deal';
  phase: CasesPhase;
  unit: Unit;
  clock: null;
  round: number;
  rounds: number;
  toOpen: number;
  playerCase: number | null;
  onStage: number[];
  opened: OpenedCase[];
  tiles: Tile[];
  offers: Prize[];
  /** The cases that are opened at the end: the shared one and, if the show came to the swap, the other. */
  lastCases: OpenedCase[];
  /** The odds, while the host shows them. `worked` is null at first, so that the class can try to work them out. */
  odds: { count: number; worked: Odds | null } | null;
  /** Whether the seats are estimating the expected value, or have done so. */
  estimates: 'open' | 'revealed' | null;
  /** With phones, whether the decisions on this offer or swap are still secret, or have been shown. */
  decisions: 'secret' | 'shown' | null;
  /** How many seats have no prize yet, how many have taken a deal, and how many kept or swapped. */
  stillIn: number;
  dealt: number;
  atTheEnd: number;
  /** `threshold` is the least that the advisor would take. */
  advice: { offer: Cents; threshold: Cents; mean: number } | null;
}

const forRoom = ({ game }: CasesState, prize: ValuedPrize): Prize => asShown(prize, game.board.hidesValues);

function lastCasesOf({ game, phase }: CasesState): number[] {
  if (phase !== 'last-cases' && phase !== 'over') return [];
  return [present(game.playerCase), ...(phaseOf(game) === 'swap' ? casesOnStage(game) : [])];
}

function oddsFor({ game, odds, phase, offers }: CasesState): CasesScene['odds'] {
  if (!odds) return null;
  const remaining = remainingAmounts(game);
  const offer = phase === 'offer' ? present(offers.at(-1)).amount : null;
  const worked = odds === 'worked-out' ? oddsOf(remaining, offer) : null;
  return { count: remaining.length, worked };
}

function adviceFor({ game, offers, threshold }: CasesState): CasesScene['advice'] {
  if (threshold === null) return null;
  return { offer: present(offers.at(-1)).amount, threshold, mean: meanOf(remainingAmounts(game)) };
}

function decisionsIn({ hasPhones, phase, areSecret }: CasesState): CasesScene['decisions'] {
  if (!hasPhones || (phase !== 'offer' && phase !== 'swap')) return null;
  return areSecret ? 'secret' : 'shown';
}

function scene(state: CasesState): CasesScene {
  const { game, phase, offers, odds, estimates, results } = state;
  const { unit, round, rounds, toOpen, playerCase, onStage, opened, tiles } = view(game);
  return {
    way: 'deal',
    phase,
    unit,
    clock: null,
    round,
    rounds,
    toOpen,
    playerCase,
    onStage,
    opened,
    tiles,
    offers: offers.map((offer) => forRoom(state, offer)),
    lastCases: lastCasesOf(state).map((number) => revealCase(game, number)),
    odds: oddsFor(state),
    estimates: estimates && (odds === 'asked' ? 'open' : 'revealed'),
    decisions: decisionsIn(state),
    stillIn: seatsStillIn(state).length,
    dealt: results.filter((result) => result?.decision === 'deal').length,
    atTheEnd: results.filter((result) => result && result.decision !== 'deal').length,
    advice: adviceFor(state),
  };
}

/** An estimate is secret until the expected value is worked out. A decision is secret only when it comes from a phone. */
function shownResponse(
  { odds, estimates, responses, areSecret }: CasesState,
  position: number,
): SeatStatus['response'] {
  const response = (estimates ?? responses)[position] ?? null;
  return response && (estimates ? odds === 'asked' : areSecret) ? 'given' : response;
}

function respond(state: CasesState, position: number, response: Entry | null): CasesState {
  const { estimates, responses } = state;
  return estimates
    ? { ...state, estimates: estimates.with(position, isNumeral(response) ? response : null) }
    : { ...state, responses: responses.with(position, response) };
}

const join = (state: CasesState): CasesState => ({
  ...state,
  responses: [...state.responses, null],
  results: [...state.results, null],
  estimates: state.estimates && [...state.estimates, null],
});

const leave = (state: CasesState, position: number): CasesState => ({
  ...state,
  removed: [...state.removed, position],
  responses: state.responses.with(position, null),
  results: state.results.with(position, null),
  estimates: state.estimates?.with(position, null) ?? null,
});

const statuses = (state: CasesState): (SeatStatus | null)[] =>
  state.results.map((result, position) =>
    state.removed.includes(position)
      ? null
      : {
          prize: result && forRoom(state, result.prize),
          response: shownResponse(state, position),
          isRight: null,
          hasTurn: state.phase === 'open' && !state.estimates && position === seatToOpen(state),
        },
  );

function secrets({ phase, unannounced, game, estimates, responses }: CasesState): Secrets {
  if (estimates) return { responses: estimates };
  if (phase !== 'calling') return { responses };
  return unannounced ? { offer: unannounced } : { suggestion: game.offers.at(-1) };
}

export const sharedCase: HostedMode<CasesOptions, CasesState, CasesScene> = {
  start: startCases,
  controls: casesControls,
  play: playCases,
  prompt: casesPrompt,
  respond,
  join,
  leave: (state, position) => ok(leave(state, position)),
  responses: (state) => state.estimates ?? state.responses,
  scene,
  promptContent: (state) => ({
    question: null,
    solution: null,
    offer: state.phase === 'offer' ? forRoom(state, present(state.offers.at(-1))) : null,
  }),
  statuses,
  secrets,
  results: (state) =>
    state.results.map((result, position) =>
      state.removed.includes(position)
        ? null
        : {
            score: result?.prize.amount ?? 0,
            prize: result && forRoom(state, result.prize),
          },
    ),
  report: ({ results }) => ({
    questions: [],
    decisions: results.map((result) => result && { decision: result.decision, round: result.round }),
  }),
};
