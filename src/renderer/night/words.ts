// What the screens of a night say about it.

import type { ShownNight, ShownTurn } from '../../contract/night';
import type { Cents } from '../../engine/money';
import type { BadgeId } from '../../engine/records/badges';
import { money } from '../../messages/figures';
import { listOf, message, type Message } from '../../messages/message';
import { t } from '../words/words.svelte';
import { showName } from './tiles';

/** A double bill is in Millionaire's money throughout. */
export const prizeIn = ({ plan }: ShownNight, amount: Cents): Message =>
  money(plan.show === 'deal' ? 'deal' : 'millionaire', amount);

export const timeOf = (ms: number): Message => message('finger.seconds', { seconds: ms / 1000 });

export const headingOf = ({ plan }: ShownNight): { title: string; subtitle: string } => ({
  title: t('night.title'),
  subtitle: t('night.about', {
    show: showName(plan.show),
    length: plan.isShort ? message(`night.short.${plan.show}`) : message(`night.full.${plan.show}`),
  }),
});

/** The players whose turn is over, from the winner down. */
export const rankedIn = ({ turns }: ShownNight): (ShownTurn & { place: number; winnings: Cents })[] =>
  turns
    .flatMap(({ place, winnings, ...turn }) =>
      place === null || winnings === null ? [] : { ...turn, place, winnings },
    )
    .sort((a, b) => a.place - b.place);

/** The players who had their Fastest Finger right, from the quickest. */
export const fastestIn = ({ turns }: ShownNight): ShownTurn[] =>
  turns.filter(({ finger }) => finger?.isRight).sort((a, b) => (a.finger?.ms ?? 0) - (b.finger?.ms ?? 0));

function fingerNews({ turns }: ShownNight): Message {
  const { name, finger } = turns.findLast((turn) => turn.finger) ?? {};
  if (!name || !finger) return message('night.news.finger');
  return finger.isRight
    ? message('night.news.fingerRight', { name, time: timeOf(finger.ms) })
    : message('night.news.fingerMissed', { name });
}

function orderNews(night: ShownNight): Message {
  if (night.plan.order === 'lot') return message('night.news.lot');
  const [fastest] = fastestIn(night);
  return fastest ? message('night.news.fastest', { name: fastest.name }) : message('night.news.nobodyRight');
}

/** The line at the top of a handover, which says what has just happened. */
export function newsOf(night: ShownNight, next: ShownTurn): Message {
  if (night.phase === 'finger') return fingerNews(night);
  if (next.isMidGame) return message('night.news.midGame', { name: next.name });
  const ranked = rankedIn(night);
  const latest = ranked.find(({ id }) => id === night.latestId);
  if (!latest) return orderNews(night);
  const values = { name: latest.name, amount: prizeIn(night, latest.winnings) };
  if (latest.winnings === 0) return message('night.news.nothing', values);
  if (latest.place > 1 || ranked.length === 1) return message('night.news.won', values);
  return message(ranked[1]?.place === 1 ? 'night.news.level' : 'night.news.lead', values);
}

/** The badge that the latest turn has unlocked, if any. A turn has no result screen to announce it. */
export function badgeNewsOf({ turns, latestId }: ShownNight): { badge: BadgeId; words: Message } | null {
  const latest = turns.find(({ id }) => id === latestId);
  if (!latest?.newBadge) return null;
  const { name, newBadge: badge } = latest;
  return { badge, words: message('night.news.badge', { name, badge: message(`badge.${badge}`) }) };
}

/** Who won, and a kind word for whoever came last. */
export function verdictOf(night: ShownNight): { headline: Message; kindWord: Message } {
  const ranked = rankedIn(night);
  const at = (wanted?: number): string[] =>
    ranked.filter(({ place }) => place === wanted).map(({ name }) => name);
  if (!ranked[0]?.winnings)
    return { headline: message('podium.thanks'), kindWord: message('podium.nextTime') };
  const [winners, last] = [at(1), at(ranked.at(-1)?.place)];
  return {
    headline: message('night.winners', { count: winners.length, names: listOf(winners, 'conjunction') }),
    kindWord:
      winners.length === ranked.length
        ? message('podium.thanks')
        : message('night.kindWord', { names: listOf(last, 'conjunction') }),
  };
}
