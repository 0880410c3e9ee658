import type { Progress } from '../../../engine/learning/progress';
import { listOf, message, type Message } from '../../../messages/message';

/** Names the weakest things, which Progress's button and the "Needs work" worksheet both ask. With none, names the next step. */
export function headlineOf({ needsWork, next }: Pick<Progress, 'needsWork' | 'next'>): Message | null {
  const [first] = needsWork;
  if (!first)
    return next && message(next.isBegun ? 'progress.workingOn' : 'progress.readyFor', { step: next.step });
  // Two bare sums read well together. A step is named alone, since it covers the sums that follow it in the list.
  const pair = needsWork.slice(0, 2).map(({ shown }) => shown);
  const things = pair.every((shown) => typeof shown === 'string') ? pair : [first.shown];
  return message('progress.weakest', { things: listOf(things, 'conjunction') });
}
