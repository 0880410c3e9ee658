// Speed as a tie-break in Everyone plays. It never earns a rung.
import { responsesAt, type Climbing } from './everyone-rungs';
import { isRightAt } from './quiz';

/** Times in milliseconds, by the question's index and then by the seat's position. */
export type ResponseTimes = Readonly<Partial<Record<number, Readonly<Partial<Record<number, number>>>>>>;

export const withTime = (
  times: ResponseTimes,
  index: number,
  position: number,
  afterMs: number | null,
): ResponseTimes => ({
  ...times,
  [index]: { ...times[index], [position]: afterMs ?? undefined },
});

/**
 * Adds up the time that each seat's right answers took. An answer that the host entered has no time of its own, so it
 * counts as slow as the slowest phone on that question.
 */
export function delaysOf(state: Climbing, times: ResponseTimes): number[] {
  const delays = state.responses.map(() => 0);
  for (const index of state.game.replies.keys()) {
    if (state.struckOut[index]) continue;
    const taken = times[index] ?? {};
    const slowest = Math.max(0, ...Object.values(taken).map((ms) => ms ?? 0));
    for (const [position, response] of responsesAt(state, index).entries())
      if (isRightAt(state, index, response))
        delays[position] = (delays[position] ?? 0) + (taken[position] ?? slowest);
  }
  return delays;
}
