import type { Moment } from '../moment';
import { LETTERS } from '../questions/question';
import type { Answer } from './answers';

export interface Tally {
  right: number;
  asked: number;
}

export const totalOf = (tallies: readonly Tally[]): Tally => ({
  right: tallies.reduce((sum, { right }) => sum + right, 0),
  asked: tallies.reduce((sum, { asked }) => sum + asked, 0),
});

/** A summary of a player's answers to one fact, step or question. Its size does not grow with the number of answers. */
export interface History extends Tally {
  lastAt: number;
  /** When the latest answer was given that was wrong or used a lifeline. */
  brokenAt: number | null;
  /** The right answers since `brokenAt`, the latest first. Only enough are kept to tell whether the thing is known. */
  run: Moment[];
  /** When each of the latest answers was given, the latest first. The time of a miss is negated, to save space. */
  recent: number[];
}

export const NEVER_ASKED: History = {
  right: 0,
  asked: 0,
  lastAt: 0,
  brokenAt: null,
  run: [],
  recent: [],
};

export const MASTERIES = ['new', 'early', 'weak', 'fair', 'known'] as const;
export type Mastery = (typeof MASTERIES)[number];

export const DAY_MS = 86_400_000;

/** The chance that a guess is right. */
export const GUESS = 1 / LETTERS.length;
export const RUN_TO_KNOW = 3;
/** Only this many answers count as recent. Older ones say little about what the player can do today. */
const RECENT = 12;
/** Before any evidence, a player is taken to miss one in five. */
const PRIOR = { misses: 1, asked: 5 };
const NEEDS_WORK_ABOVE = 1 / 4;

/** Keeps the latest three moments, and the latest one from another day. */
function worthKeeping(moments: readonly Moment[]): Moment[] {
  const run = moments.toSorted((a, b) => b.at - a.at);
  const otherDay = run.find(({ date }) => date !== run[0]?.date);
  return run.filter((moment, index) => index < RUN_TO_KNOW || moment === otherDay);
}

/** Adds an answer to a history. Answers may come in any order, as they do when games are imported. */
export function withAnswer(
  history: History,
  { isRight, isAided }: Pick<Answer, 'isRight' | 'isAided'>,
  when: Moment,
): History {
  const latest = (earlier: number | null): number => Math.max(earlier ?? 0, when.at);
  const isClean = isRight && !isAided;
  const brokenAt = isClean ? history.brokenAt : latest(history.brokenAt);
  const sinceBreak = ({ at }: Moment): boolean => at > (brokenAt ?? -1);
  // Of two answers in one millisecond, the one that came second counts as the later.
  const isInRun = isClean && when.at >= (brokenAt ?? 0);
  return {
    right: history.right + Number(isRight),
    asked: history.asked + 1,
    lastAt: latest(history.lastAt),
    brokenAt,
    recent: [isRight ? when.at : -when.at, ...history.recent]
      .sort((a, b) => Math.abs(b) - Math.abs(a))
      .slice(0, RECENT),
    run: isClean
      ? worthKeeping(isInRun ? [{ at: when.at, date: when.date }, ...history.run] : history.run)
      : history.run.filter(sinceBreak),
  };
}

/**
 * Something is known after three right answers in a row, given on at least two days. The whole run is checked for two
 * days, and not only its last three answers. Otherwise another right answer could make it unknown again.
 */
export const isKnown = ({ run }: History): boolean =>
  run.length >= RUN_TO_KNOW && run.some(({ date }) => date !== run[0]?.date);

/** Whether asking again today would prove nothing, because only a right answer on another day is still needed. */
export const waitsForTomorrow = ({ run }: History, today: string): boolean =>
  run.length >= RUN_TO_KNOW - 1 && run.every(({ date }) => date === today);

export const recentTally = ({ recent }: History): Tally => ({
  right: recent.filter((at) => at > 0).length,
  asked: recent.length,
});

export const missesIn = ({ recent }: History): number => recent.filter((at) => at < 0).length;

/** How many of the recent answers came after the latest miss or lifeline. */
export const streakOf = ({ recent, brokenAt }: History): number =>
  recent.filter((at) => at > (brokenAt ?? 0)).length;

/** The recent right answers, less two for each miss. It grows only for a player who gets more than two in three. */
export const leadOf = (history: History): number => history.recent.length - 3 * missesIn(history);

/**
 * How overdue a known thing is for review: it is due from 1. It waits as long as its latest right answers have lasted,
 * so each review that goes well about doubles the next wait.
 */
export function overdueBy({ recent, lastAt, brokenAt }: History, now: Moment): number {
  const since = recent.findLast((at) => at > (brokenAt ?? 0)) ?? lastAt;
  // A child does not play at the same hour each day, so both times are rounded to days.
  const days = (ms: number): number => Math.round(ms / DAY_MS);
  return days(now.at - lastAt) / Math.max(1, days(lastAt - since));
}

/**
 * How much something needs work: its estimated rate of misses, or 0 if it needs none. The estimate starts from `PRIOR`,
 * so six misses in seven weigh more than one miss in one.
 */
export function needOf(history: History): number {
  const { right, asked } = recentTally(history);
  const rate = (asked - right + PRIOR.misses) / (asked + PRIOR.asked);
  return history.run.length < RUN_TO_KNOW && rate > NEEDS_WORK_ABOVE ? rate : 0;
}

/** Sorts the greatest need first, and then the most recently asked. */
export const byNeed = (a: History, b: History): number => needOf(b) - needOf(a) || b.lastAt - a.lastAt;

export function masteryOf(history: History): Mastery {
  if (history.asked === 0) return 'new';
  if (history.asked < RUN_TO_KNOW) return 'early';
  if (isKnown(history)) return 'known';
  return needOf(history) > 0 ? 'weak' : 'fair';
}
