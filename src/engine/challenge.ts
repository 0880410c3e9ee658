import type { Show } from './record';
import type { LocalDay } from './saved-game';

const MS_PER_DAY = 86_400_000;
/** Clocks this far apart, in minutes, mean a journey long enough to lose a date to it. */
const LONG_JOURNEY = 12 * 60;

/** FNV-1a. Frozen: it is what gives everyone the same game with no network. */
export function challengeSeed(show: Show, date: string): number {
  let hash = 0x811c9dc5;
  for (const character of `primetime/${show}/${date}`) {
    hash = Math.imul(hash ^ character.charCodeAt(0), 0x01000193);
  }
  return hash >>> 0;
}

/** Dates are compared on the calendar, so a 23-hour or 25-hour day is one day. */
function follows(later: LocalDay, earlier: LocalDay): boolean {
  const days = (Date.parse(later.date) - Date.parse(earlier.date)) / MS_PER_DAY;
  return days <= (later.utcOffset - earlier.utcOffset >= LONG_JOURNEY ? 2 : 1);
}

/** How many dates in a row have a finished challenge. Today's may still be to come. */
export function streakOf(finished: readonly LocalDay[], today: LocalDay): number {
  const dates = new Set<string>();
  let later = today;
  for (const day of finished.toSorted((a, b) => b.date.localeCompare(a.date))) {
    if (!follows(later, day)) break;
    dates.add(day.date);
    later = day;
  }
  return dates.size;
}
