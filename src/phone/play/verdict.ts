import type { SeatedView } from '../../contract/phones';

export type Verdict = 'right' | 'wrong' | 'none' | 'void' | 'shown';

/** A seat that was not playing for this question is only `shown` the answer. A vote is judged, although it wins nothing. */
export function verdictOf({ isVoid, isRight, response, question, prompt }: SeatedView): Verdict {
  const hasResponded = response !== null && response !== 'none';
  if (isVoid) return 'void';
  if (isRight === null && prompt?.kind === 'audience' && hasResponded)
    return response === question?.solution?.answer ? 'right' : 'wrong';
  if (isRight === null) return 'shown';
  if (isRight) return 'right';
  // A null response may be one that the host has marked wrong, so only `none` is surely no answer.
  return response === 'none' ? 'none' : 'wrong';
}
