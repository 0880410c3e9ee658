import type { SeatedView } from '../../contract/phones';

export type Verdict = 'right' | 'wrong' | 'none' | 'void' | 'shown';

/** A seat that was not playing for this question is only `shown` the answer. A vote is judged, although it wins nothing. */
export function verdictOf({ isVoid, isRight, response, question, prompt }: SeatedView): Verdict {
  const hasResponded = response !== null && response !== 'none';
  if (isVoid) return 'void';
  if (isRight === null && prompt?.kind === 'audience' && hasResponded)
    return response === question?.solution?.answer ? 'right' : 'wrong';
  if (isRight === null) return 'shown';
  // A seat that the host has marked wrong has no response here either, so `none` is kept for one that is known to have none.
  if (isRight) return 'right';
  return response === 'none' ? 'none' : 'wrong';
}
