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
import { ok, present, refuse, type Result } from '../../engine/result';
import type { Message } from '../../messages/message';
import { isCandidate, type Candidate, type Note, type Reading } from '../../pack-files/reading';
import { carriedMend, type OwnWork } from './carried-mend';
import { updateOf, withOwnWork } from './pack-update';

/** Makes equal names distinct, by counting them. */
function counted(names: string[]): string[] {
  const seen = new Map<string, number>();
  return names.map((name) => {
    seen.set(name, (seen.get(name) ?? 0) + 1);
    return `${seen.get(name)} ${name}`;
  });
}

/** Names each question by what the file says. */
const namesOf = (questions: Candidate[]): string[] =>
  counted(questions.map(({ text, choices }) => [text, ...choices].join('\n')));

/** Names each question by its row or line in the file. */
const placesIn = (questions: Candidate[]): string[] =>
  counted(questions.map(({ where }) => JSON.stringify(where)));

/**
 * The questions in the preview, before they are stored. The person's ticks and corrections are kept apart from the
 * reading, so they outlast a change of columns or encoding, and come back after Back and a second paste.
 */
export class PendingImport {
  private reading: Reading | null = null;
  private earlier: OpenPack | undefined;
  private isUpdate = false;
  private readonly mends = new Map<string, OwnWork>();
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

  /** Call before showing another reading of the same file, in which a question is known by its place. */
  carryMendsTo(next: Reading): void {
    if (!this.reading || this.mends.size === 0) return;
    const [before, after] = [this.reading.items.filter(isCandidate), next.items.filter(isCandidate)];
    const [oldNames, newNames] = [namesOf(before), namesOf(after)];
    const oldIndexes = new Map(placesIn(before).map((place, index) => [place, index]));
    const isNewEncoding = next.encoding !== this.reading.encoding;
    const carried = placesIn(after).flatMap((place, index): [string, OwnWork][] => {
      const oldIndex = oldIndexes.get(place) ?? -1;
      const mend = this.mends.get(oldNames[oldIndex] ?? '');
      if (!mend) return [];
      const work = carriedMend(mend, present(before[oldIndex]), present(after[index]), isNewEncoding);
      return [[present(newNames[index]), work]];
    });
    for (const [name, work] of carried) this.mends.set(name, work);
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
