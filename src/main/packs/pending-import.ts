import {
  PREVIEW_PAGE_SIZE,
  type Correction,
  type OpenPack,
  type Preview,
  type PreviewList,
  type PreviewPage,
  type PreviewQuestion,
} from '../../contract/packs';
import { MOST_TO_ORDER } from '../../engine/questions/kinds/order';
import { hasAnswer, lacksPicture, type PackQuestion } from '../../engine/questions/packs/pack';
import { packQuestionOf } from '../../engine/questions/packs/ticking';
import { ok, present, refuse, type Result } from '../../engine/result';
import type { Message } from '../../messages/message';
import { flagOf } from '../../messages/question-flag';
import { isCandidate, type Candidate, type Note, type Reading } from '../../pack-files/reading';
import { carriedCorrection, type KeptCorrection } from './carried-correction';
import { withPackDetails } from './pack-matching';
import { PackUpdate } from './pack-update';

/** Makes equal keys distinct, by numbering each occurrence. */
function numbered(keys: string[]): string[] {
  const seen = new Map<string, number>();
  return keys.map((key) => {
    seen.set(key, (seen.get(key) ?? 0) + 1);
    return `${seen.get(key)} ${key}`;
  });
}

/** Gives each question a key made from its text, picture and choices in the file. */
const contentKeysOf = (questions: Candidate[]): string[] =>
  numbered(questions.map(({ text, picture, choices }) => [text, picture?.file, ...choices].join('\n')));

const isReady = (question: Candidate): boolean =>
  !lacksPicture(question) && (question.kind ? hasAnswer(packQuestionOf(question)) : question.right !== null);

/** Gives each question a key made from its row or line in the file. */
const placeKeysOf = (questions: Candidate[]): string[] =>
  numbered(questions.map(({ where }) => JSON.stringify(where)));

/**
 * The questions in the preview, before they are stored. The person's ticks and corrections are kept apart from what was
 * read. They therefore survive a change of columns or encoding, and come back if the person goes back and pastes again.
 */
export class PendingImport {
  private reading: Reading | null = null;
  private earlier: OpenPack | undefined;
  private isUpdate = false;
  /** The comparison with `earlier`. It is kept between previews, so that a tick does not compare the whole pack again. */
  private update: PackUpdate | undefined;
  private readonly corrections = new Map<string, KeptCorrection>();
  /**
   * `uncorrected` holds the questions without the person's corrections, and `shown` holds them with the corrections.
   */
  private uncorrected: Candidate[] = [];
  private shown: PreviewQuestion[] = [];
  /**
   * The questions' content keys. They are made only after the first correction, because most imports never need them.
   */
  private keys: string[] | undefined;

  get questions(): PackQuestion[] {
    return this.shown.map(packQuestionOf);
  }

  private get found(): Candidate[] {
    return this.reading?.items.filter(isCandidate) ?? [];
  }

  /** The pack that the person has chosen to update, if any. */
  get updatedId(): string | undefined {
    return this.isUpdate ? this.earlier?.id : undefined;
  }

  show(
    reading: Reading | null,
    findEarlier: (found: Candidate[], title: string) => OpenPack | undefined,
  ): void {
    this.reading = reading;
    this.earlier = reading ? findEarlier(this.found, reading.title) : undefined;
    this.chooseUpdate(this.isUpdate);
  }

  /**
   * Carries the corrections over to another reading of the same file, matching questions by their place in it. Call
   * this before `show`, which replaces the reading that it compares with.
   */
  carryCorrectionsTo(next: Reading): void {
    if (!this.reading || this.corrections.size === 0) return;
    const [before, after] = [this.found, next.items.filter(isCandidate)];
    const [oldKeys, newKeys] = [contentKeysOf(before), contentKeysOf(after)];
    const oldIndexes = new Map(placeKeysOf(before).map((place, index) => [place, index]));
    const isNewEncoding = next.encoding !== this.reading.encoding;
    const carried = placeKeysOf(after).flatMap((place, index): [string, KeptCorrection][] => {
      const oldIndex = oldIndexes.get(place) ?? -1;
      const correction = this.corrections.get(oldKeys[oldIndex] ?? '');
      if (!correction) return [];
      const work = carriedCorrection(
        correction,
        present(before[oldIndex]),
        present(after[index]),
        isNewEncoding,
      );
      return [[present(newKeys[index]), work]];
    });
    for (const [key, work] of carried) this.corrections.set(key, work);
  }

  chooseUpdate(isUpdate: boolean): void {
    const { found } = this;
    this.isUpdate = isUpdate;
    this.update = undefined;
    this.uncorrected = isUpdate && this.earlier ? withPackDetails(this.earlier, found) : found;
    const keys = (this.keys = this.corrections.size > 0 ? contentKeysOf(found) : undefined);
    this.shown = this.uncorrected.map((question, index) => ({
      ...question,
      ...this.corrections.get(keys?.[index] ?? ''),
      index,
    }));
  }

  correct({ index, right, unit, tolerance, needsPicture, ...words }: Correction): void {
    const question = this.uncorrected[index];
    if (!question || (right ?? -1) >= words.choices.length) return;
    if (question.kind === 'order' && words.choices.length > MOST_TO_ORDER) return;
    // Keep the tick only if the person changed it. Otherwise it should follow the file, which may be read in another
    // way later.
    const isOwnTick = right !== question.right || words.choices.length !== question.choices.length;
    const correction = {
      ...words,
      ...(isOwnTick && { right }),
      ...(unit !== question.unit && { unit }),
      ...(tolerance !== question.tolerance && { tolerance }),
      ...(needsPicture !== question.needsPicture && { needsPicture }),
    };
    this.corrections.set((this.keys ??= contentKeysOf(this.found))[index] ?? '', correction);
    const corrected = { ...question, ...correction, index };
    this.shown[index] = corrected;
    this.update?.replace(index, packQuestionOf(corrected));
  }

  preview(): Result<Preview, Message> {
    if (!this.reading) return refuse({ id: 'packImport.nothing' });
    const { title, order, doubts, layout, encoding } = this.reading;
    const { earlier, isUpdate, shown } = this;
    return ok({
      ...{ title, order, doubts, layout, encoding },
      counts: {
        questions: shown.length,
        skipped: this.listOf('skipped').length,
        flagged: this.listOf('flagged').length,
      },
      unticked: shown
        .filter(({ right, choices }) => right === null && choices.length > 0)
        .map(({ index }) => index),
      lackingPictures: shown.filter(lacksPicture).map(({ index }) => index),
      ready: shown.filter(isReady).length,
      earlier: earlier && {
        title: earlier.title,
        effect: isUpdate ? (this.update ??= new PackUpdate(earlier, this.questions)).effect : undefined,
      },
    });
  }

  pageOf(list: PreviewList, page: number): PreviewPage {
    const all = this.listOf(list);
    return {
      pages: Math.ceil(all.length / PREVIEW_PAGE_SIZE),
      items: all.slice(page * PREVIEW_PAGE_SIZE, (page + 1) * PREVIEW_PAGE_SIZE),
    };
  }

  forget(): void {
    this.corrections.clear();
    this.show(null, () => undefined);
  }

  private listOf(list: PreviewList): PreviewPage['items'] {
    if (list === 'skipped')
      return this.reading?.items.filter((item): item is Note => !isCandidate(item)) ?? [];
    return list === 'flagged' ? this.shown.filter(flagOf) : this.shown;
  }
}
