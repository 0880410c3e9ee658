// A pack is a list of questions that a person wrote or imported. This folder stores and finds packs (library.ts), reads
// and writes their files in a worker (pack-files.ts), and holds an import while the person checks it
// (pending-import.ts).

import { randomUUID } from 'node:crypto';
import type { OpenPack, PackSummary, PictureCounts } from '../../contract/packs';
import { drawFromPack } from '../../engine/questions/packs/draw';
import { FEWEST_QUESTIONS, type Pack } from '../../engine/questions/packs/pack';
import type { Drawn } from '../../engine/questions/packs/drawn';
import type { ListedQuestion } from '../../engine/questions/packs/ticking';
import { distinctName } from '../../engine/records/player';
import { andThen, ok, refuse, type Result } from '../../engine/result';
import { message, type Message } from '../../messages/message';
import type { AppLanguage } from '../language';
import type { Quiz } from '../quiz/quiz';
import { storePackEdit, type PackChange } from '../storage/sql/pack-edits';
import {
  editionOf,
  entriesOf,
  findPack,
  packList,
  packOf,
  packsThatAsk,
  packKeysSeenBy,
  pictureCountsOf,
  questionsThatAsk,
  type QuestionTraits,
} from '../storage/sql/packs';
import type { Storage } from '../storage/storage';
import { answerOf, repeatedTextsIn } from './pack-matching';

/** How many of a file's questions `madeFrom` looks for in the stored packs. */
const QUESTIONS_COMPARED = 100;

/** Whether a stored question is this one of a file, among several that have the same text. */
function isTwinOf(question: ListedQuestion, { answer, picture }: QuestionTraits): boolean {
  if (question.picture?.file === picture) return true;
  return question.right === null ? !(question.picture && picture) : answerOf(question) === answer;
}

/** The questions on this computer, which every player shares: people's own packs, and the Quiz. */
export class Library {
  constructor(
    private readonly storage: Storage,
    private readonly language: AppLanguage,
    readonly quiz: Quiz,
  ) {}

  /** Every pack, with the newest first. */
  get list(): PackSummary[] {
    return this.storage.database.read(packList).map((pack) => ({ ...pack, title: this.named(pack.title) }));
  }

  editionOf(packId: string): number | undefined {
    return this.storage.database.read((db) => editionOf(db, packId));
  }

  open(packId: string): Result<OpenPack, Message> {
    const { database } = this.storage;
    const pack = database.read((db) => findPack(db, packId));
    return pack ? ok(pack) : refuse({ id: database.lacksHistory ? 'packs.notNow' : 'packs.gone' });
  }

  countPictures(packId: string): PictureCounts {
    return this.storage.database.read((db) => pictureCountsOf(db, packId));
  }

  /** Builds the edit that adds a pack. If another pack has the same title, a number is added to it. */
  editToAdd(pack: Pack): PackChange {
    const others = this.list.map(({ title }) => ({ name: title }));
    const title = distinctName(this.named(pack.title), others);
    return { packId: randomUUID(), isNew: true, title, order: pack.order, put: entriesOf(pack) };
  }

  edit(edit: PackChange): Result<null, Message> {
    const { database } = this.storage;
    database.write((db, now) => storePackEdit(db, edit, now));
    const isHere = database.lacksHistory || this.editionOf(edit.packId) !== undefined;
    return isHere ? ok(null) : refuse({ id: 'packs.deletedMeanwhile' });
  }

  /** Returns the ids of the packs that have the text in their title, a question or a right answer. */
  search(text: string): string[] {
    const has = (within: string): boolean => within.toLowerCase().includes(text.toLowerCase());
    return this.list
      .filter(({ title }) => has(title))
      .map(({ id }) => id)
      .concat(this.storage.database.read((db) => packsThatAsk(db, text)));
  }

  /**
   * Finds the pack that seems to have come from a file with these questions. That is the pack that shares the most of
   * them, or else one with the same title. So it is found even after the file or the pack is renamed. Pasted text has
   * no `title`.
   */
  madeFrom(questions: ListedQuestion[], title: string | undefined): OpenPack | undefined {
    const interval = Math.ceil(questions.length / QUESTIONS_COMPARED);
    const sample = questions.filter((_, index) => index % interval === 0);
    const [texts, repeated] = [sample.map(({ text }) => text), repeatedTextsIn(questions)];
    const stored = Map.groupBy(
      this.storage.database.read((db) => questionsThatAsk(db, texts)),
      ({ packId, text }) => `${packId}/${text}`,
    );
    const sharedBy = ({ id }: PackSummary): number =>
      sample.filter((question) =>
        stored
          .get(`${id}/${question.text}`)
          ?.some((traits) => !repeated.has(question.text) || isTwinOf(question, traits)),
      ).length;
    const isAlike = (pack: PackSummary): boolean =>
      2 * sharedBy(pack) >= sample.length && pack.questions <= 2 * questions.length;
    const weightOf = (pack: PackSummary): number =>
      (isAlike(pack) ? sharedBy(pack) : 0) + Number(pack.title === title) / 2;
    const [best] = this.list.filter((pack) => weightOf(pack) > 0).sort((a, b) => weightOf(b) - weightOf(a));
    const opened = best && questions.length > 0 ? this.open(best.id) : undefined;
    return opened?.ok ? { ...opened.value, title: this.named(opened.value.title) } : undefined;
  }

  /**
   * Draws questions for a game. With a player, the draw depends on what they have been asked before. Without one, a
   * seed gives the same questions to everyone.
   */
  draw(
    packId: string,
    seed: number,
    { playerId, count }: { playerId?: string; count?: number } = {},
  ): Result<Drawn, Message> {
    return andThen(this.open(packId), (pack) => {
      const seen = playerId
        ? this.storage.database.read((db) => packKeysSeenBy(db, playerId))
        : new Set<string>();
      const questions = drawFromPack(packOf(pack), seen, seed, count);
      if (questions.length < Math.min(FEWEST_QUESTIONS, count ?? Infinity))
        return refuse(message('packs.tooFew', { fewest: FEWEST_QUESTIONS }));
      return ok({ title: this.named(pack.title), edition: pack.edition, questions });
    });
  }

  private named(title: string): string {
    return title.trim() || this.language.words.t('packs.untitled');
  }
}
