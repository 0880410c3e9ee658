import type { Moment } from '../engine/moment';
import type { LocalDay } from '../engine/records/saved-game';

/** Main's only source of the time. It is passed in, so that a test can supply its own. */
export interface Clock {
  /** Milliseconds since 1970. */
  now(): number;
  /** Milliseconds since an arbitrary moment. Setting the computer's clock does not change this value. */
  elapsed(): number;
}

export const systemClock: Clock = { now: () => Date.now(), elapsed: () => performance.now() };

export function localDay(instant: number): LocalDay {
  const utcOffset = 0 - new Date(instant).getTimezoneOffset();
  return { date: new Date(instant + utcOffset * 60_000).toISOString().slice(0, 10), utcOffset };
}

export const momentAt = (at: number): Moment => ({ at, date: localDay(at).date });

export function today(clock: Clock): LocalDay {
  // Make Node read the system's time zone again. It keeps the zone that it started in until TZ is set or deleted.
  const zone = process.env.TZ;
  if (zone === undefined) delete process.env.TZ;
  else process.env.TZ = zone;
  return localDay(clock.now());
}
