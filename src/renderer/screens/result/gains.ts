import type { Gains } from '../../../contract/learning';
import { listOf, message, type Message } from '../../../messages/message';

interface Gain {
  kind: 'star' | 'facts' | 'best';
  words: Message;
}

/** More than this are counted, and not named. */
const MOST_NAMED = { stars: 2, facts: 3 };

export function wordsForGains({ stars, facts, isNewBest }: Gains): Gain[] {
  const gains: Gain[] = isNewBest ? [{ kind: 'best', words: message('gains.best') }] : [];
  if (stars.length > MOST_NAMED.stars)
    gains.push({ kind: 'star', words: message('gains.stars', { count: stars.length }) });
  else for (const step of stars) gains.push({ kind: 'star', words: message('gains.star', { step }) });
  if (facts.length > MOST_NAMED.facts)
    gains.push({ kind: 'facts', words: message('gains.manyFacts', { count: facts.length }) });
  else if (facts.length > 0)
    gains.push({ kind: 'facts', words: message('gains.facts', { facts: listOf(facts, 'conjunction') }) });
  return gains;
}
