import type { RandomStream } from '../random-stream';
import type { Aid } from './options';
import { LETTERS, type Hints, type Letter } from './question';

/** What the lifelines used on a question have shown. */
export interface Help {
  removed: Letter[];
  /** Whole percentages in the order of `LETTERS`, which add up to 100. */
  audience: number[] | null;
  friend: string | null;
}

/** The difficulty at which nobody in the audience would know the answer. */
const BAFFLING = 23;

export function drawHints(
  { answer, firstStep, difficulty }: { answer: Letter; firstStep: string; difficulty: number },
  stream: RandomStream,
): Hints {
  const wrong = LETTERS.filter((letter) => letter !== answer);
  const kept = stream.pick(wrong);
  const knowing = (BAFFLING - difficulty) ** 2;
  return {
    removed: wrong.filter((letter) => letter !== kept),
    votes: LETTERS.map((letter) => stream.between(5, 65) + (letter === answer ? knowing : 0)),
    firstStep,
  };
}

/** Rounds the running total, so that the parts add up to 100 and no votes stay 0. */
function percentages(votes: readonly number[]): number[] {
  const upTo = (end: number): number => votes.slice(0, end).reduce((sum, count) => sum + count, 0);
  const share = (end: number): number => Math.round((100 * upTo(end)) / upTo(votes.length));
  return votes.map((_, index) => share(index + 1) - share(index));
}

export function helpFrom(hints: Hints | undefined, aids: readonly Aid[]): Help {
  if (!hints) return { removed: [], audience: null, friend: null };
  const removed = aids.includes('fifty-fifty') ? [...hints.removed] : [];
  const votes = LETTERS.map((letter, slot) => (removed.includes(letter) ? 0 : (hints.votes[slot] ?? 0)));
  return {
    removed,
    audience: aids.includes('audience') ? percentages(votes) : null,
    friend: aids.includes('friend') ? hints.firstStep : null,
  };
}
