// Main's side of the Quiz. `Quiz` reads the bank when a game first needs it, and has the engine draw from it, with what
// this computer has asked already (asked.ts). A question's picture is copied to the media folder, and from then on is
// like any other. A window sees a question only in a game's view, and never the bank.

import type { BankQuestion } from '../../engine/questions/quiz/bank';
import type { DrawnQuestion } from '../../engine/questions/quiz/choice';
import { drawQuiz, type QuizDraw } from '../../engine/questions/quiz/draw';
import { pictureBytes, readBank } from '../../quiz-bank/read-bank';
import type { AppLanguage } from '../language';
import type { Media } from '../media/media';
import type { Storage } from '../storage/storage';
import { timesAsked } from './asked';

type Wanted = Omit<QuizDraw, 'askedAt'>;

export class Quiz {
  private loaded: { locale: string; bank: BankQuestion[] } | null = null;

  constructor(
    private readonly parts: { storage: Storage; language: AppLanguage; media: Media },
    private readonly bankFolder: string,
  ) {}

  /** Draws the questions that this computer has gone longest without. */
  drawNew(wanted: Wanted, seed: number): DrawnQuestion[] {
    return this.draw({ ...wanted, askedAt: this.parts.storage.database.read(timesAsked) }, seed);
  }

  /** Draws the seed's own questions, which are the same for everyone. */
  drawSeeded(wanted: Wanted, seed: number): DrawnQuestion[] {
    return this.draw(wanted, seed);
  }

  /** Nobody could name a flag that is not shown. So if a picture cannot be stored, as on a full disk, the game has none. */
  private draw(wanted: QuizDraw, seed: number): DrawnQuestion[] {
    const { bank, bankFolder, parts } = this;
    const drawn = drawQuiz(bank, seed, wanted);
    const hasPictures = drawn.every(
      ({ picture }) => !picture || parts.media.addOurOwn(picture, pictureBytes(bankFolder, picture.file)).ok,
    );
    return hasPictures
      ? drawn
      : drawQuiz(
          bank.filter(({ picture }) => !picture),
          seed,
          wanted,
        );
  }

  private get bank(): BankQuestion[] {
    const { locale } = this.parts.language.choice;
    if (this.loaded?.locale !== locale) this.loaded = { locale, bank: readBank(this.bankFolder, locale) };
    return this.loaded.bank;
  }
}
