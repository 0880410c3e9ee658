import type { Aid } from '../questions/kinds/kind';
import { LETTERS, type Hints, type Letter, type Tip } from '../questions/question';

/** What the lifelines used on a question have shown. */
export interface Help extends Pick<Hints, 'range' | 'first'> {
  removed: Letter[];
  /** The audience's vote, as a whole percentage for each choice. */
  audience: number[] | null;
  friend: Tip | null;
}

/**
 * Turns votes into whole percentages. It rounds the running total and not each part, so the parts add up to 100, and a
 * choice with no votes gets 0.
 */
export function percentages(votes: readonly number[]): number[] {
  const upTo = (end: number): number => votes.slice(0, end).reduce((sum, count) => sum + count, 0);
  const share = (end: number): number => Math.round((100 * upTo(end)) / upTo(votes.length));
  return votes.map((_, index) => share(index + 1) - share(index));
}

export function helpFrom(hints: Hints | undefined, aids: readonly Aid[]): Help {
  if (!hints) return { removed: [], audience: null, friend: null };
  const isNarrowed = aids.includes('fifty-fifty');
  const removed = isNarrowed ? [...hints.removed] : [];
  const removedSlots = removed.map((letter) => LETTERS.indexOf(letter));
  const votes = hints.votes.map((count, slot) => (removedSlots.includes(slot) ? 0 : count));
  return {
    removed,
    ...(isNarrowed && hints.range && { range: hints.range }),
    ...(isNarrowed && hints.first && { first: hints.first }),
    audience: aids.includes('audience') ? percentages(votes) : null,
    friend: aids.includes('friend') ? hints.tip : null,
  };
}
