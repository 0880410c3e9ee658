import type { Cents } from '../../money';
import type { Solution } from './solver';

export type Verdict = 'deal' | 'no deal';

export interface Advice {
  verdict: Verdict;
  /** The lowest offer worth taking. */
  threshold: Cents;
  offer: Cents;
}

export function adviceOn(solution: Solution, remaining: readonly Cents[], offer: Cents): Advice {
  const threshold = solution.threshold(remaining);
  return { verdict: offer >= threshold ? 'deal' : 'no deal', threshold: Math.ceil(threshold), offer };
}
