// Matches the entries of a list of keys to their questions, by number.

import type { Entry } from './key-entries';
import type { Item } from './outline';

/** Parts a list wherever its numbers start again. */
function byRestart<T extends { count?: number }>(items: T[]): T[][] {
  const parts: T[][] = [];
  const seen = new Set<number | undefined>();
  for (const item of items) {
    if (parts.length === 0 || (item.count !== undefined && seen.has(item.count))) {
      parts.push([]);
      seen.clear();
    }
    parts.at(-1)?.push(item);
    seen.add(item.count);
  }
  return parts;
}

function byNumber(round: Item[], entries: Entry[]): [Item, Entry][] {
  const numbered = new Map(round.map((question) => [question.count, question]));
  return entries.flatMap((entry) => {
    const question = numbered.get(entry.count);
    return question ? [[question, entry]] : [];
  });
}

/** Only for a list that counts from 1 to the last question, whatever numbers the questions have. */
function byPlace(questions: Item[], entries: Entry[]): [Item, Entry][] {
  const countsThemAll =
    entries.length === questions.length && entries.every(({ count }, at) => count === at + 1);
  return entries.flatMap((entry, at) => (countsThemAll && questions[at] ? [[questions[at], entry]] : []));
}

/** Which question each entry is for. Where numbers repeat and the entries do not show which is meant, none is matched. */
export function matchEntries(questions: Item[], entries: Entry[]): [Item, Entry][] {
  const lists = byRestart(entries);
  const [first = [], ...later] = byRestart(questions);
  // Numbered instructions before the questions are no round of their own.
  const areInstructions =
    later.length >= lists.length &&
    first.every(({ group }) => !group) &&
    later.flat().some(({ group }) => group);
  const rounds = areInstructions ? later : [first, ...later];
  const isNumbered = questions.some(({ count }) => count !== undefined);
  if (isNumbered && rounds.length === 1) return byNumber(rounds.flat(), entries);
  const hasListEach =
    rounds.length === lists.length && rounds.every((round, at) => round.length === lists[at]?.length);
  return isNumbered && hasListEach
    ? rounds.flatMap((round, at) => byNumber(round, lists[at] ?? []))
    : lists.flatMap((list) => byPlace(rounds.flat(), list));
}
