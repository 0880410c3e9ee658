// Matches the entries of a list of keys to their questions, by number.

import type { KeyEntry } from './key-entries';
import type { OutlineItem } from './outline';

/** Splits a list wherever a number repeats, which is where a new round starts. */
function splitAtRestarts<T extends { itemNumber?: number }>(items: T[]): T[][] {
  const parts: T[][] = [];
  const seen = new Set<number | undefined>();
  for (const item of items) {
    if (parts.length === 0 || (item.itemNumber !== undefined && seen.has(item.itemNumber))) {
      parts.push([]);
      seen.clear();
    }
    parts.at(-1)?.push(item);
    seen.add(item.itemNumber);
  }
  return parts;
}

function matchByNumber(round: OutlineItem[], entries: KeyEntry[]): [OutlineItem, KeyEntry][] {
  const numbered = new Map(round.map((question) => [question.itemNumber, question]));
  return entries.flatMap((entry) => {
    const question = numbered.get(entry.itemNumber);
    return question ? [[question, entry]] : [];
  });
}

/**
 * Matches the first entry to the first question, and so on, whatever numbers the questions have. It matches nothing
 * unless the entries count from 1 to the number of questions.
 */
function matchByPosition(questions: OutlineItem[], entries: KeyEntry[]): [OutlineItem, KeyEntry][] {
  const countsThemAll =
    entries.length === questions.length && entries.every(({ itemNumber }, at) => itemNumber === at + 1);
  return entries.flatMap((entry, at) => (countsThemAll && questions[at] ? [[questions[at], entry]] : []));
}

/**
 * Pairs each entry with its question. If numbers repeat and the entries do not show which is meant, none is matched.
 */
export function matchEntries(questions: OutlineItem[], entries: KeyEntry[]): [OutlineItem, KeyEntry][] {
  const lists = splitAtRestarts(entries);
  const [first = [], ...later] = splitAtRestarts(questions);
  // Numbered instructions before the questions do not count as a round.
  const areInstructions =
    later.length >= lists.length &&
    first.every(({ group }) => !group) &&
    later.flat().some(({ group }) => group);
  const rounds = areInstructions ? later : [first, ...later];
  const isNumbered = questions.some(({ itemNumber }) => itemNumber !== undefined);
  if (isNumbered && rounds.length === 1) return matchByNumber(rounds.flat(), entries);
  const hasListEach =
    rounds.length === lists.length && rounds.every((round, at) => round.length === lists[at]?.length);
  return isNumbered && hasListEach
    ? rounds.flatMap((round, at) => matchByNumber(round, lists[at] ?? []))
    : lists.flatMap((list) => matchByPosition(rounds.flat(), list));
}
