import type { Gains } from '../../../contract/learning';
import { listOf, message, type Message, type Value } from '../../../messages/message';

export interface Gain {
  kind: 'star' | 'facts' | 'best';
  words: Message;
}

/** If a game earned more stars or facts than this, the result gives their number and does not name each one. */
const MOST_NAMED = { stars: 2, facts: 3 };

/** `table` names the level, pack or Banker that the game was played on. */
export function wordsForGains({ stars, facts, newBest }: Gains, table: Value): Gain[] {
  const gains: Gain[] = [];
  if (newBest === 'show') gains.push({ kind: 'best', words: message('gains.best') });
  if (newBest === 'table') gains.push({ kind: 'best', words: message('gains.tableBest', { table }) });
  if (stars.length > MOST_NAMED.stars)
    gains.push({ kind: 'star', words: message('gains.stars', { count: stars.length }) });
  else for (const step of stars) gains.push({ kind: 'star', words: message('gains.star', { step }) });
  if (facts.length > MOST_NAMED.facts)
    gains.push({ kind: 'facts', words: message('gains.manyFacts', { count: facts.length }) });
  else if (facts.length > 0)
    gains.push({ kind: 'facts', words: message('gains.facts', { facts: listOf(facts, 'conjunction') }) });
  return gains;
}
