import { variantName } from '../../engine/names';
import type { GameHeading } from '../../preload/replies';

export const plural = (count: number, noun: string): string =>
  `${count.toLocaleString('en')} ${noun}${count === 1 ? '' : 's'}`;

export const formatDate = (instant: number): string =>
  new Date(instant).toLocaleDateString('en-GB', { day: 'numeric', month: 'short', year: 'numeric' });

/** For a calendar date such as 2026-12-25, which is the same in every time zone. */
export const formatDay = (date: string, month: 'long' | 'short' = 'long'): string =>
  new Date(date).toLocaleDateString('en-GB', { day: 'numeric', month, timeZone: 'UTC' });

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
