import type { LocalDay, Moment } from '../engine/records/saved-game';

/** All that main knows of the time. It is handed in, so that a test can bring its own. */
export interface Clock {
  /** Milliseconds since 1970. */
  now(): number;
  /** Milliseconds from any start. Setting the computer's clock does not move it. */
  elapsed(): number;
}

export const systemClock: Clock = { now: () => Date.now(), elapsed: () => performance.now() };

export function localDay(instant: number): LocalDay {
  const utcOffset = 0 - new Date(instant).getTimezoneOffset();
  return { date: new Date(instant + utcOffset * 60_000).toISOString().slice(0, 10), utcOffset };
}

export const momentAt = (at: number): Moment => ({ at, date: localDay(at).date });

export function today(clock: Clock): LocalDay {
  // Node keeps the time zone that it started in, until TZ is set or deleted.
  const zone = process.env.TZ;
  if (zone === undefined) delete process.env.TZ;
  else process.env.TZ = zone;
  return localDay(clock.now());
}
