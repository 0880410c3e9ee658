import { total } from '../money-board';
import { deal } from '../show';
import { meanOf } from '../odds';
import type { DealRecord } from '../options';
import { offersMade, winningsOf, type DealRefusal } from '../rules';
import { replay } from '../../game';
import type { Cents } from '../../money';
import { ok, present, refuse, type Result } from '../../result';
import { adviceOn, type Advice, type Verdict } from './advice';
import { attitudeOf } from './position';
import type { Solver } from './solver';
import type { Temperament } from './temperament';

export type Grade = 'best' | 'inaccuracy' | 'mistake' | 'blunder';

interface ReviewedRound extends Advice {
  round: number;
  mean: number;
  choice: Verdict;
  /** How much the choice lost against the better one, in sure cents. */
  cost: Cents;
  grade: Grade;
}

/** Splits a game's winnings into three parts: `winnings` is `par + skill + luck`. */
export interface DealReview {
  rounds: ReviewedRound[];
  /** What the game was worth with perfect play, just before the first offer. */
  par: Cents;
  /** The sum of the rounds' costs, negated. It is 0 for perfect play. */
  skill: Cents;
  luck: Cents;
  winnings: Cents;
}

/** Grades a choice by its cost as a share of the better choice, so that small amounts are graded like large ones. */
export function gradeOf(cost: Cents, betterChoice: Cents): Grade {
  if (cost === 0) return 'best';
  const share = cost / betterChoice;
  return share < 0.05 ? 'inaccuracy' : share < 0.2 ? 'mistake' : 'blunder';
}

export function reviewGame(
  record: DealRecord,
  temperament: Temperament,
  solver: Solver,
): Result<DealReview, DealRefusal | { id: 'review.unfinished' | 'review.otherBoard' }> {
  const ended = replay(deal, record);
  if (!ended.ok) return ended;
  const state = ended.value;
  if (!state.decision) return refuse({ id: 'review.unfinished' });
  if (!state.board.hasAdvisor) return refuse({ id: 'review.otherBoard' });
  const offers = offersMade(state);
  const amounts = present(offers[0]).remaining;

  const solution = solver({ banker: state.banker, amounts, ...attitudeOf(temperament) });
  const rounds = offers.map(({ remaining, offer }, index): ReviewedRound => {
    const advice = adviceOn(solution, remaining, offer);
    const choice = index < state.refusals ? 'no deal' : 'deal';
    const betterChoice = Math.max(offer, advice.threshold);
    const cost = betterChoice - (choice === 'deal' ? offer : advice.threshold);
    return {
      ...advice,
      round: index + 1,
      mean: meanOf(remaining),
      choice,
      cost,
      grade: gradeOf(cost, betterChoice),
    };
  });
  const par = Math.ceil(solution.worth(amounts));
  const skill = total(rounds.map(({ cost }) => -cost));
  const winnings = winningsOf(state);
  return ok({ rounds, par, skill, luck: winnings - par - skill, winnings });
}
