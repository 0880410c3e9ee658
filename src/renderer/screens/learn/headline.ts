import type { Progress } from '../../../engine/learning/progress';
import { listOf, message, type Message } from '../../../messages/message';

/** Names the weakest things, which Progress's button and the "Needs work" worksheet both ask. With none, names the next step. */
export function headlineOf({ needsWork, next }: Pick<Progress, 'needsWork' | 'next'>): Message | null {
  const [first, ...others] = needsWork;
  if (!first)
    return next && message(next.isBegun ? 'progress.workingOn' : 'progress.readyFor', { step: next.step });
  // Two bare sums of one topic are both named, but "doubles up to 10" already covers "Double 1".
  const second = others.find(
    ({ topic, shown }) =>
      topic !== first.topic || (typeof first.shown === 'string' && typeof shown === 'string'),
  );
  const things = second ? [first.shown, second.shown] : [first.shown];
  return message('progress.weakest', { things: listOf(things, 'conjunction') });
}
