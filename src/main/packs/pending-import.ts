import {
  PREVIEW_PAGE_SIZE,
  type Mend,
  type OpenPack,
  type Preview,
  type PreviewList,
  type PreviewPage,
  type PreviewQuestion,
} from '../../contract/packs';
import type { PackQuestion } from '../../engine/questions/packs/pack';
import { packQuestionOf } from '../../engine/questions/packs/ticking';
import { ok, refuse, type Result } from '../../engine/result';
import type { Message } from '../../messages/message';
import { isCandidate, type Candidate, type Note, type Reading } from '../../pack-files/reading';
import { updateOf, withOwnWork } from './pack-update';

/** Names each question by what the file says, and counts any that say the same. */
function namesOf(questions: Candidate[]): string[] {
  const seen = new Map<string, number>();
  return questions.map(({ text, choices }) => {
    const words = [text, ...choices].join('\n');
    seen.set(words, (seen.get(words) ?? 0) + 1);
    return `${seen.get(words)} ${words}`;
  });
}

/**
 * The questions in the preview, before they are stored. The person's ticks and corrections are kept apart from the
 * reading, so they come back whenever the same question does: after a change of columns, or Back and a second paste.
 */
export class PendingImport {
  private reading: Reading | null = null;
  private earlier: OpenPack | undefined;
  private isUpdate = false;
  private readonly mends = new Map<string, Partial<Mend>>();
  /** As they are without the person's mends, and with them. */
  private unmended: Candidate[] = [];
  private shown: PreviewQuestion[] = [];
  /** Worked out only once something is mended, since most imports never need them. */
  private names: string[] | undefined;

  get questions(): PackQuestion[] {
    return this.shown.map(packQuestionOf);
  }

  /** The pack that the person has chosen to update, if any. */
  get updatedId(): string | undefined {
    return this.isUpdate ? this.earlier?.id : undefined;
  }

  show(reading: Reading | null, findEarlier: (texts: string[], title: string) => OpenPack | undefined): void {
    this.reading = reading;
    const texts = reading?.items.filter(isCandidate).map(({ text }) => text) ?? [];
    this.earlier = reading ? findEarlier(texts, reading.title) : undefined;
    this.chooseUpdate(this.isUpdate);
  }

  chooseUpdate(isUpdate: boolean): void {
    const found = this.reading?.items.filter(isCandidate) ?? [];
    this.isUpdate = isUpdate;
    this.unmended = isUpdate && this.earlier ? withOwnWork(this.earlier, found) : found;
    const names = (this.names = this.mends.size > 0 ? namesOf(found) : undefined);
    this.shown = this.unmended.map((question, index) => ({
      ...question,
      ...this.mends.get(names?.[index] ?? ''),
      index,
    }));
  }

  mend({ index, right, ...words }: Mend): void {
    const question = this.unmended[index];
    if (!question || (right ?? -1) >= words.choices.length) return;
    // A tick that the person has not touched is left to the file, which may yet be read another way.
    const isOwnTick = right !== question.right || words.choices.length !== question.choices.length;
    const mend = { ...words, ...(isOwnTick && { right }) };
    this.mends.set((this.names ??= namesOf(this.unmended))[index] ?? '', mend);
    this.shown[index] = { ...question, ...mend, index };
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
      earlier: earlier && {
        title: earlier.title,
        effect: isUpdate ? updateOf(earlier, this.questions).effect : undefined,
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
    this.mends.clear();
    this.show(null, () => undefined);
  }

  private listOf(list: PreviewList): PreviewPage['items'] {
    if (list === 'skipped')
      return this.reading?.items.filter((item): item is Note => !isCandidate(item)) ?? [];
    return list === 'flagged' ? this.shown.filter(({ flag }) => flag) : this.shown;
  }
}
