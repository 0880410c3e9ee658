// Updates a pack from a later version of the file that it came from.

import { randomUUID } from 'node:crypto';
import { isDeepStrictEqual } from 'node:util';
import type { PackEntry, OpenPack, PackEdit, UpdateEffect } from '../../contract/packs';
import type { PackQuestion } from '../../engine/questions/packs/pack';
import { listedOf, packQuestionOf } from '../../engine/questions/packs/ticking';
import { present } from '../../engine/result';
import { choicesKeyOf, matchesFor } from './pack-matching';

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
    const kept = new Set(this.questions.map(({ picture }) => picture?.file));
    const lostPictures = this.pack.entries.filter(
      ({ question: { picture } }) => picture && !kept.has(picture.file),
    ).length;
    const changed = this.differs.filter(Boolean).length - added;
    return { added, changed, removed, ...(lostPictures > 0 && { lostPictures }) };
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

  /**
   * Changes one new question. A tick can change which entry it matches only if other questions have the same text.
   * Otherwise only that question is compared again.
   */
  replace(index: number, question: PackQuestion): void {
    const [before, after] = [listedOf(present(this.questions[index])), listedOf(question)];
    this.questions[index] = question;
    const isOnlyOne = (all: PackQuestion[]): boolean =>
      all.filter(({ text }) => text === after.text).length < 2;
    const isAlone = isOnlyOne(this.questions) && isOnlyOne(this.pack.entries.map((entry) => entry.question));
    if (isAlone && before.text === after.text && choicesKeyOf(before) === choicesKeyOf(after))
      this.differs[index] = this.differsAt(index);
    else this.compareAll();
  }

  private compareAll(): void {
    this.matches = matchesFor(this.pack.entries, this.questions.map(listedOf)).map((match) => match?.entry);
    this.differs = this.questions.map((_, index) => this.differsAt(index));
  }

  private differsAt(index: number): boolean {
    const [question, earlier] = [this.questions[index], this.matches[index]?.question];
    if (!earlier) return true;
    // The editor keeps the fields of a question's earlier kinds. No file has those, so they are not a difference.
    return (
      !isDeepStrictEqual(question, earlier) && !isDeepStrictEqual(question, packQuestionOf(listedOf(earlier)))
    );
  }
}
