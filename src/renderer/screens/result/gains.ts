import type { Gains } from '../../../contract/learning';
import type { BadgeId } from '../../../engine/records/badges';
import { listOf, message, type Message, type Value } from '../../../messages/message';

export interface Gain {
  kind: 'star' | 'facts' | 'best' | 'movedUp' | 'improved' | 'newFacts';
  words: Message;
}

/** If a game gained more of one kind than this, the result gives their number and does not name each one. */
const MOST_NAMED = { stars: 2, facts: 3, steps: 1 };
/** A result has room for this many gains. */
const MOST_SHOWN = 4;

const all = (things: Value[]): Value => listOf(things, 'conjunction');

/** Words the gains, the greatest first. `table` names the level, pack or Banker that the game was played on. */
export function wordsForGains(
  { stars, facts, movedUp, improved, newFacts, newBest }: Gains,
  table: Value,
): Gain[] {
  const gains: Gain[] = [];
  const add = (kind: Gain['kind'], words: Message): unknown => gains.push({ kind, words });
  if (newBest === 'show') add('best', message('gains.best'));
  if (newBest === 'table') add('best', message('gains.tableBest', { table }));

  if (stars.length > MOST_NAMED.stars) add('star', message('gains.stars', { count: stars.length }));
  else for (const step of stars) add('star', message('gains.star', { step }));

  if (facts.length > MOST_NAMED.facts) add('facts', message('gains.manyFacts', { count: facts.length }));
  else if (facts.length > 0) add('facts', message('gains.facts', { facts: all(facts) }));

  const [thing, ...others] = improved;
  if (thing && others.length > 0)
    add('improved', message('gains.manyImproved', { thing, more: others.length }));
  else if (thing) add('improved', message('gains.improved', { thing }));

  if (movedUp.length > MOST_NAMED.steps)
    add('movedUp', message('gains.manySteps', { count: movedUp.length }));
  else for (const step of movedUp) add('movedUp', message('gains.movedUp', { step }));

  if (newFacts.length > 0) add('newFacts', message('gains.newFacts', { count: newFacts.length }));
  return gains.slice(0, MOST_SHOWN);
}

export const wordsForBadge = (badge: BadgeId): Message =>
  message('badges.new', { badge: message(`badge.${badge}`) });

/** The headline of a Practice names its greatest gain. It is null if there was none, so that nothing is praised. */
export function headlineForGains(gains: Gains, newBadge: BadgeId | undefined): Message | null {
  if (newBadge) return wordsForBadge(newBadge);
  if (gains.stars.length > 0) return message('practised.stars', { count: gains.stars.length });
  if (gains.facts.length + gains.improved.length > 0) return message('practised.better');
  return gains.movedUp.length > 0 ? message('practised.movedUp') : null;
}
