// The stretch of the ladder that the standings draw.
import type { Climb } from '../../../../engine/hosting/modes/mode';

export interface Stretch {
  from: number;
  to: number;
}

const FEWEST_STEPS = 3;

/** The track runs from where the last runner set off to just past the leader, so that one rung is always a clear lead. */
export function stretchFor(runners: readonly Climb[], rungCount: number): Stretch {
  const rungs = runners.flatMap(({ rung, rungBefore }) => [rung, rungBefore]);
  const lowest = rungs.length > 0 ? Math.min(...rungs) : 0;
  const to = Math.min(rungCount, Math.max(lowest + FEWEST_STEPS, ...rungs.map((rung) => rung + 1)));
  return { from: Math.max(0, Math.min(lowest, to - FEWEST_STEPS)), to };
}

/** How far along the track a rung is, from 0 to 1. The host can give rungs beyond the top of the ladder. */
export const shareOf = (rung: number, { from, to }: Stretch): number =>
  Math.min(1, (rung - from) / (to - from));
