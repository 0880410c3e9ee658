// How an order question's things stand while the player works on them. The draft is the letters that have been placed,
// from the first. The other things follow in the order of their letters.

import type { AskedQuestion } from '../../../../../engine/millionaire/view';
import type { Letter } from '../../../../../engine/questions/question';

export interface Arrangement {
  /** Every thing, as it stands on screen. */
  letters: Letter[];
  /** How many of them, from the first, have been placed. */
  placed: number;
  /** How many of them, from the first, a lifeline has placed. Those cannot be moved. */
  fixed: number;
}

export function arrangementOf(
  { choices, help }: Pick<AskedQuestion, 'choices' | 'help'>,
  draft: string,
): Arrangement {
  const all = choices.map(({ letter }) => letter);
  const placed = [...new Set((help.first ?? '') + draft)].flatMap((written) =>
    all.filter((letter) => letter === written),
  );
  const letters = [...placed, ...all.filter((letter) => !placed.includes(letter))];
  return { letters, placed: placed.length, fixed: help.first ? 1 : 0 };
}

/** The draft after a thing is chosen. It goes into the next place, or is taken back if it already has one. */
export function withChosen({ letters, placed }: Arrangement, letter: Letter): string {
  const draft = letters.slice(0, placed).join('');
  return draft.includes(letter) ? draft.replace(letter, '') : draft + letter;
}

export const withoutLast = ({ letters, placed, fixed }: Arrangement): string =>
  placed - 1 > fixed ? letters.slice(0, placed - 1).join('') : '';

/** The draft after a thing is moved to a place. Every thing then counts as placed where it stands. */
export function withMoved({ letters, fixed }: Arrangement, letter: Letter, place: number): string {
  const others = letters.filter((other) => other !== letter);
  return others.toSpliced(Math.max(fixed, place), 0, letter).join('');
}
