// A board can hide the values of its prizes in words. Every view of a board must use these functions, so that no hidden
// value is sent to a window.

import type { Prize, ValuedPrize } from '../prize';

export const asShown = ({ amount, words }: ValuedPrize, hidesValues: boolean): Prize =>
  words ? { amount: hidesValues ? null : amount, words } : { amount };

const byName = new Intl.Collator('en', { numeric: true }).compare;

/**
 * Known amounts come first, smallest first. Hidden ones follow by name, because sorting them by value would reveal it.
 */
function inBoardOrder(a: Prize, b: Prize): number {
  if (a.amount !== null && b.amount !== null) return a.amount - b.amount;
  if (a.amount === null && b.amount === null) return byName(a.words ?? '', b.words ?? '');
  return a.amount === null ? 1 : -1;
}

/** A board's prizes as they are listed on screen. */
export const shownPrizes = (prizes: readonly ValuedPrize[], hidesValues: boolean): Prize[] =>
  prizes.map((prize) => asShown(prize, hidesValues)).sort(inBoardOrder);
