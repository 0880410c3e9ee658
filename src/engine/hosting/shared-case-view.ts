import { meanOf, oddsOf, type Odds } from '../deal/odds';
import { casesOnStage, phaseOf, remainingAmounts } from '../deal/rules';
import { asShown } from '../deal/shown-prizes';
import { revealCase, view, type OpenedCase, type Tile } from '../deal/view';
import type { Cents } from '../money';
import type { Prize, Unit, ValuedPrize } from '../prize';
import { present } from '../result';
import type { CasesOptions } from './options';
import {
  casesControls,
  playCases,
  startCases,
  teamToOpen,
  type CasesState,
  type CasesPhase,
} from './shared-case';
import type { Secrets, TeamStatus, HostedMode } from './mode';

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
  /** At the end: the shared case and, if it came to the swap, the other. */
  lastCases: OpenedCase[];
  /** `worked` is null until the class has tried. */
  odds: { count: number; worked: Odds | null } | null;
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

function scene(state: CasesState): CasesScene {
  const { game, phase, offers } = state;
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
    advice: adviceFor(state),
  };
}

const statuses = (state: CasesState): TeamStatus[] =>
  state.results.map((result, team) => ({
    prize: result && forRoom(state, result.prize),
    entry: state.entries[team] ?? null,
    isRight: null,
    hasTurn: state.phase === 'open' && team === teamToOpen(state),
  }));

function secrets({ phase, unannounced, game }: CasesState): Secrets {
  if (phase !== 'calling') return {};
  return unannounced ? { offer: unannounced } : { suggestion: game.offers.at(-1) };
}

export const sharedCase: HostedMode<CasesOptions, CasesState, CasesScene> = {
  start: startCases,
  controls: casesControls,
  play: playCases,
  scene,
  statuses,
  secrets,
  scores: ({ results }) => results.map((result) => result?.prize.amount ?? 0),
  report: ({ results }) => ({
    questions: [],
    decisions: results.flatMap((result) =>
      result ? { decision: result.decision, round: result.round } : [],
    ),
  }),
};
