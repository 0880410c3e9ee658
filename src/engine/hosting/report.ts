// What the host learns about a show once it is over. It names every pupil, so none of it may go into the room's view.
import type { Tally } from '../learning/history';
import type { Unit } from '../prize';
import { present } from '../result';
import { MOST_HOSTED_QUESTIONS } from './limits';
import type { DealDecision } from './modes/mode';
import { standingsOf, type Standing } from './ranking';
import {
  reportedQuestion,
  tallyOfAll,
  topicResultsOf,
  weakestFirst,
  type ReportedQuestion,
  type TopicResult,
} from './report-questions';
import { hostedModeOf, isOver, type HostedState } from './state';
import type { Person } from './seat';

export interface ReportedSeat extends Standing, Tally {
  playerId: string | undefined;
  /** A team's members. The answers are the team's, and say nothing about any one of them. */
  members: string[];
  /** Whether the seat joined after the first question, so that it was asked fewer than the others. */
  isLate: boolean;
  /** The topics in which it missed something, with the most misses first. */
  missed: TopicResult[];
  decision: DealDecision | null;
}

export interface Report extends Tally {
  unit: Unit;
  /** What one seat is. */
  seatKind: 'team' | 'pupil' | 'contestant';
  /** Every seat that played, from the winner down. */
  standings: ReportedSeat[];
  /** Those seats with the weakest first, as indexes into `standings`. */
  weakestFirst: number[];
  /** The names of the pupils who were away, and never arrived. */
  absent: string[];
  /** Every question, in the order of asking. In the hot seat, each contestant's are numbered from 1. */
  questions: ReportedQuestion[];
  topics: TopicResult[];
  /** The questions that count, with the hardest first, as indexes into `questions`. */
  hardestFirst: number[];
  /** The hardest third of those, to ask again. It has no question that everyone had right, and none twice. */
  toAskAgain: number[];
}

const isSamePerson = (a: Person, b: Person): boolean =>
  a.playerId && b.playerId ? a.playerId === b.playerId : a.name === b.name;

/** Whether a pupil who was away at the start has since taken a seat. */
export const hasArrived = ({ record, seats }: HostedState, pupil: Person): boolean =>
  seats
    .slice(record.seats.length)
    .some((seat) => [seat, ...seat.members].some((each) => isSamePerson(each, pupil)));

function seatKindOf({ record: { options } }: HostedState): Report['seatKind'] {
  if (options.way === 'hot-seat') return 'contestant';
  return options.isIndividual ? 'pupil' : 'team';
}

function reportedSeat(
  state: HostedState,
  standing: Standing,
  questions: readonly ReportedQuestion[],
): Omit<ReportedSeat, 'decision'> {
  const { position } = standing;
  const { playerId, members } = present(state.seats[position]);
  const own = questions.flatMap(({ status, responses, topics }) => {
    const given = responses[position];
    return status === 'counted' && given ? { topics, right: Number(given.isRight), asked: 1 } : [];
  });
  return {
    ...standing,
    ...tallyOfAll(own),
    playerId,
    members: members.map(({ name }) => name),
    isLate: state.record.options.way === 'everyone' && questions[0]?.responses[position] === null,
    missed: topicResultsOf(own)
      .filter(({ right, asked }) => right < asked)
      .sort((a, b) => b.asked - b.right - (a.asked - a.right)),
  };
}

/** The report is null until the show is over. */
export function reportOf(state: HostedState): Report | null {
  if (!isOver(state)) return null;
  const { options, absent = [] } = state.record;
  const mode = hostedModeOf(state);
  const { questions: results, decisions } = mode.report(state.play);
  const questions = options.way === 'deal' ? [] : results.map((each) => reportedQuestion(each, options));
  const counted = results
    .map(({ source: { key } }, index) => ({ ...present(questions[index]), key, index }))
    .filter(({ asked }) => asked > 0)
    .sort(weakestFirst);
  const missed = counted
    .filter(({ right, asked }) => right < asked)
    .filter(({ key }, place, all) => all.findIndex((each) => each.key === key) === place);
  const third = Math.min(Math.ceil(counted.length / 3), MOST_HOSTED_QUESTIONS);
  const standings = standingsOf(state).map((standing) => ({
    ...reportedSeat(state, standing, questions),
    decision: decisions[standing.position] ?? null,
  }));
  return {
    ...tallyOfAll(questions),
    unit: mode.scene(state.play).unit,
    seatKind: seatKindOf(state),
    standings,
    weakestFirst: [...standings.entries()].sort(([, a], [, b]) => weakestFirst(a, b)).map(([index]) => index),
    absent: absent.filter((pupil) => !hasArrived(state, pupil)).map(({ name }) => name),
    questions,
    topics: topicResultsOf(questions),
    hardestFirst: counted.map(({ index }) => index),
    toAskAgain: missed.slice(0, third).map(({ index }) => index),
  };
}
