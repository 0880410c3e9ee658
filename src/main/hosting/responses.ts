// What a show's record says about the responses that phones have already sent.
import type { ResponseEvent } from '../../engine/hosting/events';
import { positionOf, promptIn, responsesIn, type HostedState } from '../../engine/hosting/state';

/** A response from a phone. `at` is when it arrived, by the clock's elapsed time. */
export type SentResponse = Omit<ResponseEvent, 'by' | 'afterMs'> & { at: number };

/** Whether the response already counts. While its prompt is open, the host or 50:50 may have cleared it since. */
export function isRepeat(state: HostedState, { seat, prompt, response }: SentResponse): boolean {
  const current = promptIn(state);
  if (current?.id === prompt) return responsesIn(state)[positionOf(state, seat)] === response;
  const latest = state.record.events.findLast(
    (event) => event.by === 'seat' && event.seat === seat && event.prompt === prompt,
  );
  return latest?.by === 'seat' && latest.response === response;
}

/** A prompt that opens again, after a restart or an Undo, is timed on from here. Otherwise later responses would seem quicker. */
export const longestWaitFor = ({ record }: HostedState, prompt: string | undefined): number =>
  record.events.reduce(
    (longest, event) =>
      event.by === 'seat' && event.prompt === prompt ? Math.max(longest, event.afterMs) : longest,
    0,
  );
