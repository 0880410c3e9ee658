// Updates a pack from a later version of the file that it came from.

import { randomUUID } from 'node:crypto';
import { isDeepStrictEqual } from 'node:util';
import type { PackEntry, OpenPack, PackEdit, UpdateEffect } from '../../contract/packs';
import type { PackQuestion } from '../../engine/questions/packs/pack';
import { listedOf, type ListedQuestion } from '../../engine/questions/packs/ticking';
import { present } from '../../engine/result';

const withChoices = ({ text, choices }: ListedQuestion): string => [text, ...choices.toSorted()].join('\n');
const byText = ({ text }: ListedQuestion): string => text;

/**
 * Finds the entry that each question replaces. By default that is one with the same text and choices, or else the same
 * text.
 */
function entriesFor(
  entries: PackEntry[],
  questions: ListedQuestion[],
  keyFunctions = [withChoices, byText],
): (PackEntry | undefined)[] {
  const matches: (PackEntry | undefined)[] = questions.map(() => undefined);
  for (const keyOf of keyFunctions) {
    const taken = new Set(matches);
    // The entries are reversed, so that `pop` gives the earliest one with each key.
    const free = Map.groupBy(entries.filter((entry) => !taken.has(entry)).reverse(), (entry) =>
      keyOf(listedOf(entry.question)),
    );
    questions.forEach((question, index) => (matches[index] ??= free.get(keyOf(question))?.pop()));
  }
  return matches;
}

/** Fills in what the file lacks from the same question in the pack: its tick, explanation and difficulty. */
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

/** Compares a pack with the questions that are to replace its own. */
export class PackUpdate {
  /** For each new question, the entry of the pack that it replaces. */
  private matches: (PackEntry | undefined)[] = [];
  /** For each new question, whether it differs from the entry that it replaces. An added question always does. */
  private differs: boolean[] = [];

  constructor(
    private readonly pack: OpenPack,
    private readonly questions: PackQuestion[],
  ) {
    this.compareAll();
  }

  get effect(): UpdateEffect {
    const added = this.matches.filter((entry) => !entry).length;
    const removed = this.pack.entries.length - (this.questions.length - added);
    return { added, changed: this.differs.filter(Boolean).length - added, removed };
  }

  /** The edit that leaves the pack with exactly the new questions. A question that stays keeps its id. */
  get edit(): PackEdit {
    const { pack, matches } = this;
    const kept = new Set(matches);
    const put = this.questions
      .map((question, place) => ({ id: matches[place]?.id ?? randomUUID(), place, question }))
      .filter(({ place }) => this.differs[place] || matches[place]?.place !== place);
    const remove = pack.entries.filter((entry) => !kept.has(entry)).map(({ id }) => id);
    return { packId: pack.id, put, was: put.flatMap(({ place }) => matches[place] ?? []), remove };
  }

  /** Changes one new question. A tick cannot change which entry it matches, so then only that question is compared. */
  replace(index: number, question: PackQuestion): void {
    const [before, after] = [listedOf(present(this.questions[index])), listedOf(question)];
    this.questions[index] = question;
    if (before.text === after.text && withChoices(before) === withChoices(after))
      this.differs[index] = this.differsAt(index);
    else this.compareAll();
  }

  private compareAll(): void {
    this.matches = entriesFor(this.pack.entries, this.questions.map(listedOf));
    this.differs = this.questions.map((_, index) => this.differsAt(index));
  }

  private differsAt(index: number): boolean {
    return !isDeepStrictEqual(this.questions[index], this.matches[index]?.question);
  }
}
