// The countdown on the room's screen. Pausing, restarting and extending it are not moves, so they are neither stored nor
// undone. Main keeps the time and sends both windows the same reading, which keeps them in step.
import type { TimerChange, TimerReading } from '../../contract/hosting';
import { EXTRA_SECONDS } from '../../engine/hosting/limits';
import type { RunningClock } from '../../engine/hosting/modes/mode';

export interface ShowTimer {
  readonly clock: RunningClock;
  readonly reading: TimerReading;
  /** When the reading was taken, by the app's elapsed time. */
  readonly readAt: number;
}

export const startTimer = (clock: RunningClock, now: number): ShowTimer => ({
  clock,
  reading: { seconds: clock.seconds, leftMs: clock.seconds * 1000, isPaused: false },
  readAt: now,
});

export const readTimer = ({ reading, readAt }: ShowTimer, now: number): TimerReading =>
  reading.isPaused ? reading : { ...reading, leftMs: Math.max(0, reading.leftMs - (now - readAt)) };

export function changedTimer(timer: ShowTimer, change: TimerChange, now: number): ShowTimer {
  if (change === 'restart') return startTimer(timer.clock, now);
  const before = readTimer(timer, now);
  const leftMs = before.leftMs + (change === 'extend' ? EXTRA_SECONDS * 1000 : 0);
  const seconds = Math.max(before.seconds, Math.ceil(leftMs / 1000));
  const isPaused = change === 'extend' ? before.isPaused : change === 'pause' && leftMs > 0;
  return { clock: timer.clock, reading: { seconds, leftMs, isPaused }, readAt: now };
}
