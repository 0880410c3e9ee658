import type { Show } from '../show-ids';
import type { LocalDay } from './saved-game';

const MS_PER_DAY = 86_400_000;
const MINUTES_PER_DAY = 24 * 60;
/** If two UTC offsets differ by this many minutes, the player has travelled far enough to skip a date. */
const LONG_JOURNEY = 12 * 60;

/**
 * The seed of a day's challenge, as an FNV-1a hash. Never change it: it gives everyone the same game with no network.
 */
export function challengeSeed(show: Show, date: string): number {
  let hash = 0x811c9dc5;
  for (const character of `primetime/${show}/${date}`) {
    hash = Math.imul(hash ^ character.charCodeAt(0), 0x01000193);
  }
  return hash >>> 0;
}

/** Dates are compared on the calendar, so a 23-hour or 25-hour day is one day. */
const daysBetween = (earlier: LocalDay, later: LocalDay): number =>
  (Date.parse(later.date) - Date.parse(earlier.date)) / MS_PER_DAY;

const follows = (later: LocalDay, earlier: LocalDay): boolean =>
  daysBetween(earlier, later) <= (later.utcOffset - earlier.utcOffset >= LONG_JOURNEY ? 2 : 1);

/**
 * Whether a stored day has really come. A date after today's counts only if it was reached in a time zone further east.
 * Otherwise the clock was wrong.
 */
function hasCome(day: LocalDay, today: LocalDay): boolean {
  const minutesAhead = Math.max(0, day.utcOffset - today.utcOffset);
  return daysBetween(today, day) <= Math.ceil(minutesAhead / MINUTES_PER_DAY);
}

/** How many dates in a row have a finished game. The streak is not broken if today has no game yet. */
export function streakOf(finished: readonly LocalDay[], today: LocalDay): number {
  const dates = new Set<string>();
  let later = today;
  const past = finished.filter((day) => hasCome(day, today));
  for (const day of past.sort((a, b) => b.date.localeCompare(a.date))) {
    if (!follows(later, day)) break;
    dates.add(day.date);
    later = day;
  }
  return dates.size;
}
