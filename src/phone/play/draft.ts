// A number while it is typed on the pad. It is kept in the engine's form, so the pad refuses a key that would spoil it.
import type { SeatResponse } from '../link/kept';

/** The engine's own limit. A test checks that the two agree. */
export const LONGEST_DRAFT = 40;

export function withKey(draft: string, key: string): string {
  if (key === 'Backspace') return draft.slice(0, -1);
  if (key === '-' && draft.startsWith('-')) return draft.slice(1);
  const typed = key === '-' ? `-${draft}` : draft + key;
  const next = typed.replace(/^(-?)0(?=\d)/, '$1').replace(/^(-?)\./, (_all, sign: string) => `${sign}0.`);
  return next.length <= LONGEST_DRAFT && /^-?(\d+(\.\d*|\/([1-9]\d*)?)?)?$/.test(next) ? next : draft;
}

/** Gives null while the number is unfinished. */
export function numeralOf(draft: string): SeatResponse | null {
  const numeral = draft.replace(/\.$/, '');
  return /\d$/.test(numeral) ? (numeral as SeatResponse) : null;
}
