import type { DealEnding, DealView, OpenedCase } from '../../engine/deal/view';
import { formatMoney } from '../../engine/money';
import type { Move } from '../../engine/record';

export const DECISIONS = {
  deal: { name: 'Deal', key: 'D' },
  'no-deal': { name: 'No deal', key: 'N' },
  keep: { name: 'Keep', key: 'K' },
  swap: { name: 'Swap', key: 'S' },
  advisor: { name: 'Ask the advisor', key: 'A' },
} as const;
export type Decision = keyof typeof DECISIONS;

export const isDecision = (move: Move | null): move is Decision => move !== null && move in DECISIONS;

export const caseHeld = ({ number, amount }: OpenedCase): string =>
  `Case ${number} held ${formatMoney(amount)}`;

export const bankerOffers = ({ offers }: DealView): string =>
  `The Banker offers ${formatMoney(offers.at(-1) ?? 0)}`;

export function howItEnded({ kind, winnings, playerCase, otherCase }: DealEnding): string {
  const [got, own] = [formatMoney(winnings), formatMoney(playerCase.amount)];
  if (kind === 'deal') return `You sold your case for ${got}. It held ${own}.`;
  if (kind === 'swap') return `You swapped for ${got}. Your first case held ${own}.`;
  return `You kept ${got}. The other case held ${formatMoney(otherCase?.amount ?? 0)}.`;
}

export function nextStep({ phase, toOpen, playerCase, onStage, ending }: DealView): string {
  if (ending) return `You got ${formatMoney(ending.winnings)}`;
  if (phase === 'pick') return 'Choose a case to be yours';
  if (phase === 'offer') return 'Deal, or no deal?';
  if (phase === 'swap') return `Keep case ${playerCase}, or swap it for case ${onStage[0]}?`;
  return toOpen === 1 ? 'Open 1 more case' : `Open ${toOpen} more cases`;
}
