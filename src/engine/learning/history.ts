import type { Moment } from '../records/saved-game';
import type { Answer } from './answers';

export interface Tally {
  right: number;
  asked: number;
}

/** All that needs keeping of a player's answers to one fact, or to one step of a topic. */
export interface History extends Tally {
  lastAt: number;
  missedAt: number | null;
  /** The latest answer that was wrong, or had a lifeline. */
  brokenAt: number | null;
  /** Enough of the answers since then to tell whether it is known, the latest first. */
  run: Moment[];
  /** When each of the latest answers was given, the latest first. A miss is negative, which keeps it small. */
  recent: number[];
}

export const NEVER_ASKED: History = {
  right: 0,
  asked: 0,
  lastAt: 0,
  missedAt: null,
  brokenAt: null,
  run: [],
  recent: [],
};

export const MASTERIES = ['new', 'early', 'weak', 'fair', 'known'] as const;
export type Mastery = (typeof MASTERIES)[number];

const RUN_TO_KNOW = 3;
/** Older answers than these say little about today. */
const RECENT = 12;
/** Before any evidence, a player is taken to miss one in five. */
const PRIOR = { misses: 1, asked: 5 };
const NEEDS_WORK_ABOVE = 1 / 4;

/** The latest three, and the latest from another day. */
function worthKeeping(moments: readonly Moment[]): Moment[] {
  const run = moments.toSorted((a, b) => b.at - a.at);
  const otherDay = run.find(({ date }) => date !== run[0]?.date);
  return run.filter((moment, index) => index < RUN_TO_KNOW || moment === otherDay);
}

/** Answers may come in any order, as they do when games from elsewhere are imported. */
export function withAnswer(history: History, { isRight, isAided }: Answer, when: Moment): History {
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
    missedAt: isRight ? history.missedAt : latest(history.missedAt),
    brokenAt,
    recent: [isRight ? when.at : -when.at, ...history.recent]
      .sort((a, b) => Math.abs(b) - Math.abs(a))
      .slice(0, RECENT),
    run: isClean
      ? worthKeeping(isInRun ? [when, ...history.run] : history.run)
      : history.run.filter(sinceBreak),
  };
}

/** The run, and not just its last three, must span two days. Or a fourth right answer could undo it. */
export const isKnown = ({ run }: History): boolean =>
  run.length >= RUN_TO_KNOW && run.some(({ date }) => date !== run[0]?.date);

/** Nothing more can be shown today: one more right answer on another day makes it known. */
export const waitsForTomorrow = ({ run }: History, today: string): boolean =>
  run.length >= RUN_TO_KNOW - 1 && run.every(({ date }) => date === today);

export const recentTally = ({ recent }: History): Tally => ({
  right: recent.filter((at) => at > 0).length,
  asked: recent.length,
});

/** The likely rate of misses, so that six in seven weigh more than one in one. Zero if it needs no work. */
export function needOf(history: History): number {
  const { right, asked } = recentTally(history);
  const rate = (asked - right + PRIOR.misses) / (asked + PRIOR.asked);
  return history.run.length < RUN_TO_KNOW && rate > NEEDS_WORK_ABOVE ? rate : 0;
}

export function masteryOf(history: History): Mastery {
  if (history.asked === 0) return 'new';
  if (history.asked < RUN_TO_KNOW) return 'early';
  if (isKnown(history)) return 'known';
  return needOf(history) > 0 ? 'weak' : 'fair';
}
