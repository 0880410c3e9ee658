import { variantName } from '../../engine/names';
import type { GameHeading } from '../../preload/replies';

export const plural = (count: number, noun: string): string =>
  `${count.toLocaleString('en')} ${noun}${count === 1 ? '' : 's'}`;

// Spelt out, because Intl's first date takes a noticeable part of the launch.
const MONTHS = 'January February March April May June July August September October November December'.split(
  ' ',
);

export function formatDate(instant: number): string {
  const date = new Date(instant);
  return `${date.getDate()} ${MONTHS[date.getMonth()]?.slice(0, 3)} ${date.getFullYear()}`;
}

/** For a calendar date such as 2026-12-25, which is the same in every time zone. */
export const formatDay = (date: string, length: 'long' | 'short' = 'long'): string =>
  `${Number(date.slice(8))} ${MONTHS[Number(date.slice(5, 7)) - 1]?.slice(0, length === 'short' ? 3 : undefined)}`;

export function formatDuration(ms: number): string {
  const seconds = Math.round(ms / 1000);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
}

export const formatPercent = (share: number): string => `${Math.round(share * 100)}%`;

/** Such as "Standard", "TV Banker · Chosen seed" or "Junior · Challenge of 25 December". */
export function describeGame({ setup, kind, challengeDate }: GameHeading): string {
  const origin = challengeDate
    ? `Challenge of ${formatDay(challengeDate)}`
    : kind === 'chosen' && 'Chosen seed';
  return [variantName(setup), origin].filter(Boolean).join(' · ');
}
