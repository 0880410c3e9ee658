import type { LocalDay } from '../engine/saved-game';

export function localDay(instant = Date.now()): LocalDay {
  const utcOffset = 0 - new Date(instant).getTimezoneOffset();
  return { date: new Date(instant + utcOffset * 60_000).toISOString().slice(0, 10), utcOffset };
}

export function today(): LocalDay {
  // Node keeps the time zone that it started in, until TZ is set or deleted.
  const zone = process.env.TZ;
  if (zone === undefined) delete process.env.TZ;
  else process.env.TZ = zone;
  return localDay();
}
