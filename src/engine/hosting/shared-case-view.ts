import { meanOf, oddsOf, type Odds } from '../deal/odds';
import { casesOnStage, phaseOf, prizeIn, remainingAmounts } from '../deal/rules';
import { view } from '../deal/view';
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
  type CasesStep,
} from './shared-case';
import type { Secrets, TeamStatus, Way } from './way';

type ShownCase = Prize & { number: number };

export interface CasesStage {
  way: 'deal';
  step: CasesStep;
  unit: Unit;
  clock: null;
  round: number;
  rounds: number;
  toOpen: number;
  playerCase: number | null;
  onStage: number[];
  opened: ShownCase[];
  tiles: (Prize & { isGone: boolean })[];
  offers: Prize[];
  /** At the end: the shared case and, if it came to the swap, the other. */
  lastCases: ShownCase[];
  /** `worked` is null until the class has tried. */
  odds: { count: number; worked: Odds | null } | null;
  /** `threshold` is the least that the advisor would take. */
  advice: { offer: Cents; threshold: Cents; mean: number } | null;
}

const forRoom = ({ game }: CasesState, { amount, words }: ValuedPrize): Prize =>
  words ? { amount: game.board.hidesValues ? null : amount, words } : { amount };

function lastCasesOf({ game, step }: CasesState): number[] {
  if (step !== 'last-cases' && step !== 'over') return [];
  return [present(game.playerCase), ...(phaseOf(game) === 'swap' ? casesOnStage(game) : [])];
}

function oddsFor({ game, odds, step, offers }: CasesState): CasesStage['odds'] {
  if (!odds) return null;
  const remaining = remainingAmounts(game);
  const offer = step === 'offer' ? present(offers.at(-1)).amount : null;
  const worked = odds === 'worked-out' ? oddsOf(remaining, offer) : null;
  return { count: remaining.length, worked };
}

function adviceFor({ game, offers, threshold }: CasesState): CasesStage['advice'] {
  if (threshold === null) return null;
  return { offer: present(offers.at(-1)).amount, threshold, mean: meanOf(remainingAmounts(game)) };
}

function stage(state: CasesState): CasesStage {
  const { game, step, offers } = state;
  const { unit, round, rounds, toOpen, playerCase, onStage, tiles } = view(game);
  const reveal = (number: number): ShownCase => ({ number, ...forRoom(state, prizeIn(game, number)) });
  return {
    way: 'deal',
    step,
    unit,
    clock: null,
    round,
    rounds,
    toOpen,
    playerCase,
    onStage,
    opened: game.opened.map(reveal),
    tiles: tiles.map((tile) => ({ ...forRoom(state, tile), isGone: tile.isGone })),
    offers: offers.map((offer) => forRoom(state, offer)),
    lastCases: lastCasesOf(state).map(reveal),
    odds: oddsFor(state),
    advice: adviceFor(state),
  };
}

const statuses = (state: CasesState): TeamStatus[] =>
  state.results.map((result, team) => ({
    prize: result && forRoom(state, result.prize),
    entry: state.entries[team] ?? null,
    isRight: null,
    hasTurn: state.step === 'open' && team === teamToOpen(state),
  }));

function secrets({ step, unannounced, game }: CasesState): Secrets {
  if (step !== 'calling') return {};
  return unannounced ? { offer: unannounced } : { suggestion: game.offers.at(-1) };
}

export const sharedCase: Way<CasesOptions, CasesState, CasesStage> = {
  start: startCases,
  controls: casesControls,
  play: playCases,
  stage,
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
