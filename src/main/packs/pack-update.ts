// Updating a pack from a later version of the file that made it.

import { randomUUID } from 'node:crypto';
import { isDeepStrictEqual } from 'node:util';
import type { Entry, OpenPack, PackEdit, UpdateEffect } from '../../contract/packs';
import type { PackQuestion } from '../../engine/questions/packs/pack';
import { listedOf, type ListedQuestion } from '../../engine/questions/packs/ticking';

const withChoices = ({ text, choices }: ListedQuestion): string => [text, ...choices.toSorted()].join('\n');
const byText = ({ text }: ListedQuestion): string => text;

/** For each question, the entry that it replaces: one with the same text and choices, or else the same text. */
function entriesFor(
  entries: Entry[],
  questions: ListedQuestion[],
  keyFunctions = [withChoices, byText],
): (Entry | undefined)[] {
  const matches: (Entry | undefined)[] = questions.map(() => undefined);
  for (const keyOf of keyFunctions) {
    const taken = new Set(matches);
    const free = new Map<string, Entry[]>();
    for (const entry of entries.filter((each) => !taken.has(each)).reverse()) {
      const key = keyOf(listedOf(entry.question));
      free
        .set(key, free.get(key) ?? [])
        .get(key)
        ?.push(entry);
    }
    questions.forEach((question, index) => (matches[index] ??= free.get(keyOf(question))?.pop()));
  }
  return matches;
}

/** What the person gave a question in the pack stays, wherever the file has nothing: its tick, explanation and difficulty. */
export function withPackDetails<T extends ListedQuestion>(pack: OpenPack, questions: T[]): T[] {
  const matches = entriesFor(pack.entries, questions, [withChoices]);
  return questions.map((question, index) => {
    const earlier = matches[index]?.question;
    if (!earlier) return question;
    const ticked = question.choices.indexOf(earlier.right);
    return {
      ...question,
      right: question.right ?? (ticked < 0 ? null : ticked),
      explanation: question.explanation ?? earlier.explanation,
      difficulty: question.difficulty ?? earlier.difficulty,
    };
  });
}

/** The edit that leaves the pack with exactly these questions. One that is still there keeps its id. */
export function updateOf(
  pack: OpenPack,
  questions: PackQuestion[],
): { edit: PackEdit; effect: UpdateEffect } {
  const matches = entriesFor(pack.entries, questions.map(listedOf));
  const kept = new Set(matches);
  const entries = questions.map((question, place) => ({
    id: matches[place]?.id ?? randomUUID(),
    place,
    question,
  }));
  const remove = pack.entries.filter((entry) => !kept.has(entry)).map(({ id }) => id);
  const differs = ({ question, place }: Entry): boolean =>
    !isDeepStrictEqual(question, matches[place]?.question);
  const added = matches.filter((entry) => !entry).length;
  const put = entries.filter((entry) => differs(entry) || matches[entry.place]?.place !== entry.place);
  return {
    edit: { packId: pack.id, put, was: put.flatMap(({ place }) => matches[place] ?? []), remove },
    effect: { added, changed: entries.filter(differs).length - added, removed: remove.length },
  };
}
