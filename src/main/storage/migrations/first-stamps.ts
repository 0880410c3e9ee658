// Formats 1 and 2 kept no stamps, and gave a question another id on each computer. Both are made here from the content,
// so that two computers which hold the same thing agree about it, each without knowing of the other.
import { digestOf } from '../sql/json';
import type { Stamp } from '../sql/stamps';

/** `at` only has to order the versions of one thing. */
export const firstStampOf = (value: unknown, at: number): Stamp => [[digestOf(value), at]];

/** Gives a function that names each question of one pack in turn. Questions with the same text are numbered. */
export function questionNamer(): (text: string) => string {
  const counts = new Map<string, number>();
  return (text) => {
    const count = (counts.get(text) ?? 0) + 1;
    counts.set(text, count);
    return `${digestOf(text)}-${count}`;
  };
}
