// The debrief of a hosted Deal or No Deal answers "Who made the best choice?". All of it may be shown to the room: it
// holds no hidden value, and where individuals play it counts them and names nobody. Its sentences are in
// `messages/debrief.ts`.
import { meanOf } from '../../deal/odds';
import { casesOnStage, offersMade, phaseOf, play, type DealState } from '../../deal/rules';
import { asShown } from '../../deal/shown-prizes';
import { revealCase, type OpenedCase } from '../../deal/view';
import type { Cents } from '../../money';
import type { Prize, Unit } from '../../prize';
import { present, unwrap } from '../../result';
import type { DealDecision } from '../modes/mode';
import { isCasesState, type CasesState } from '../modes/shared-case';
import { debriefStepsOf, type DebriefStep } from '../modes/shared-case-lesson';
import { labelAt } from '../ranking';
import type { HostedState } from '../state';
import type { SeatLabel } from '../seat';
import { bandsOf, isClearlyAhead, playTrial, progressOf, type Progress, type Rule } from './trial';

/** Some seats. `teams` is empty where individuals play. */
export interface Group {
  teams: SeatLabel[];
  count: number;
}

/** A round, with the seats that dealt in it. */
export interface DebriefRound extends Group {
  round: number;
  offer: Prize;
  /** The expected value is null on a board with hidden values. */
  expected: number | null;
  /** This is false for a round after everyone had dealt. Its cases are taken to be opened from the lowest number up. */
  wasMade: boolean;
}

/** One team, or all the individuals who decided alike. The later offers are null if none can be shown. */
export interface Outcome extends Group, DealDecision {
  took: Prize;
  nextOffer: Prize | null;
  bestLaterOffer: Prize | null;
}

/** A rule with the seats that followed it. One that nobody followed is there for comparison. */
export interface TriedRule extends Group, Progress {
  round: Rule;
  /** The histogram as it builds up. The last entry has all the games. */
  progress: Progress[];
  /** Whether it was followed, and no other followed rule has a clearly higher average. */
  isBest: boolean;
  /** In how many games it won more than the followed rule with the highest average. */
  gamesAhead: number;
}

export interface Trial {
  /** The amount at which each band of the histograms starts. */
  bands: Cents[];
  rules: TriedRule[];
}

export interface Debrief {
  unit: Unit;
  steps: DebriefStep[];
  isBankerPerson: boolean;
  rounds: DebriefRound[];
  outcomes: Outcome[];
  ourCase: OpenedCase;
  /** The trial is null on a board with hidden values. */
  trial: Trial | null;
}

interface Decided extends DealDecision {
  position: number;
  rule: Rule;
  took: Prize;
}
type Grouping = (seats: readonly Decided[]) => Group;

/** Refuses every offer, and opens the closed cases from the lowest number up. */
function playedToSwap(from: DealState): DealState {
  let game = from;
  while (phaseOf(game) !== 'swap')
    game = unwrap(play(game, phaseOf(game) === 'offer' ? 'no-deal' : present(casesOnStage(game)[0])));
  return game;
}

/** The Banker works from the hidden values, so offers that were never made would give more of them away. */
function roundsOf({ game, offers }: CasesState, decided: Decided[], groupOf: Grouping): DebriefRound[] {
  const { hidesValues } = game.board;
  return offersMade(hidesValues ? game : playedToSwap(game)).map(({ offer, remaining }, index) => ({
    round: index + 1,
    offer: asShown(offers[index] ?? { amount: offer }, hidesValues),
    expected: hidesValues ? null : meanOf(remaining),
    wasMade: index < offers.length,
    ...groupOf(decided.filter(({ rule }) => rule === index + 1)),
  }));
}

function outcomeOf(alike: Decided[], rounds: DebriefRound[], groupOf: Grouping): Outcome {
  const { decision, round, took } = present(alike[0]);
  const later = rounds.slice(round).map(({ offer }) => offer);
  const canCompare = later.every(({ amount }) => amount !== null);
  const [best = null] = canCompare ? later.toSorted((a, b) => present(b.amount) - present(a.amount)) : [];
  return { ...groupOf(alike), decision, round, took, nextOffer: later[0] ?? null, bestLaterOffer: best };
}

/** Keeping and swapping are one rule, because either case is as likely to hold any prize. */
function trialOf(cases: CasesState, seed: number, decided: Decided[], groupOf: Grouping): Trial {
  const { game, offers, isBankerPerson } = cases;
  const dealtIn = new Set(decided.flatMap(({ rule }) => rule ?? []));
  // There is always something to compare with: never dealing, or else the last offer.
  const rules: Rule[] = [...(dealtIn.size > 0 ? dealtIn : [offers.length]), null];
  const personsOffers = offersMade(game).map(({ remaining }, index) => ({
    amount: present(offers[index]).amount,
    expected: meanOf(remaining),
  }));
  const played = playTrial(game.board, isBankerPerson ? personsOffers : game.banker, rules, seed + 1);
  const bands = bandsOf(game.board);
  const tried = rules.map((round, index) => ({
    round,
    winnings: present(played[index]),
    ...groupOf(decided.filter(({ rule }) => rule === round)),
  }));
  const followed = tried.filter(({ count }) => count > 0).map(({ winnings }) => winnings);
  const top = present(followed.toSorted((a, b) => meanOf(b) - meanOf(a))[0]);
  return {
    bands,
    rules: tried.map(({ winnings, ...rule }) => {
      const progress = progressOf(winnings, bands);
      return {
        ...rule,
        ...present(progress.at(-1)),
        progress,
        isBest: rule.count > 0 && !followed.some((other) => isClearlyAhead(other, winnings)),
        gamesAhead: winnings.filter((won, index) => won > present(top[index])).length,
      };
    }),
  };
}

function workOut(state: HostedState, cases: CasesState): Debrief {
  const { game, results, isBankerPerson } = cases;
  const { options, seed } = state.record;
  const { unit, hidesValues } = game.board;
  const groupOf: Grouping = (seats) => ({
    teams: options.isIndividual ? [] : seats.map(({ position }) => labelAt(state, position)),
    count: seats.length,
  });
  const decided = results
    .flatMap((result, position): Decided[] => {
      if (!result) return [];
      const { decision, round, prize } = result;
      const rule = decision === 'deal' ? round : null;
      return [{ position, decision, round, rule, took: asShown(prize, hidesValues) }];
    })
    .sort((a, b) => a.round - b.round || Number(a.decision > b.decision) - Number(a.decision < b.decision));
  const rounds = roundsOf(cases, decided, groupOf);
  const rowOf = ({ position, decision, round }: Decided): string =>
    options.isIndividual ? `${decision} ${round}` : String(position);
  const rows = [...new Set(decided.map(rowOf))].map((row) => decided.filter((each) => rowOf(each) === row));
  return {
    unit,
    steps: debriefStepsOf(game.board),
    isBankerPerson,
    rounds,
    outcomes: rows.map((alike) => outcomeOf(alike, rounds, groupOf)),
    ourCase: revealCase(game, present(game.playerCase)),
    trial: hidesValues ? null : trialOf(cases, seed, decided, groupOf),
  };
}

/** A show's list of results is the same object in every state after its end, so each debrief is worked out once. */
const workedOut = new WeakMap<CasesState['results'], Debrief>();

/** Gives null unless the show is a Deal or No Deal that is over. */
export function debriefOf(state: HostedState): Debrief | null {
  const { play: cases } = state;
  if (!isCasesState(cases) || cases.phase !== 'over') return null;
  const debrief = workedOut.get(cases.results) ?? workOut(state, cases);
  workedOut.set(cases.results, debrief);
  return debrief;
}
