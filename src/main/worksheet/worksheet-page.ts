import type { Worksheet } from '../../contract/learning';
import type { Picture } from '../../engine/questions/picture';
import type { Question } from '../../engine/questions/question';
import type { Line } from '../../engine/questions/workings/working';
import { present } from '../../engine/result';
import { money } from '../../messages/figures';
import { isBare, textOfSum } from '../../messages/maths';
import { withUnbrokenSums } from '../../messages/maths-parts';
import { message, type Message, type Value } from '../../messages/message';
import type { Words } from '../../messages/words';
import { mathsAsHtml, proseAsHtml } from '../html/text-as-html';
import { asHtml, htmlDocument } from './html-document';
import { diagramAsHtml, type PrintedSize } from './printed-diagram';
import { printedKindOf, type Printing } from './printed-kinds';
import { descriptionAsHtml, pictureAsHtml } from './printed-picture';
import type { SheetVersion } from './sheets';

/** Sums with at most this many characters fit two to a line, each with room for its answer. */
const SHORT_SUM = 18;
const WITH_A_QUESTION: PrintedSize = { unit: 0.135, widest: 84, tallest: 38 };
const IN_THE_KEY: PrintedSize = { unit: 0.115, widest: 58, tallest: 48 };

/**
 * Builds the two HTML documents of a worksheet. The answers have a document of their own, so that the questions can be
 * sent home.
 */
export class WorksheetPages {
  constructor(
    private readonly sheets: readonly SheetVersion[],
    private readonly style: Worksheet['style'],
    private readonly words: Words,
    private readonly isStored: (picture: Picture) => boolean,
  ) {}

  get questions(): string {
    const sections = this.sheets.map((sheet, version) => {
      const items = sheet.questions.map((question, index) => this.questionItem(question, sheet, index));
      const footer = sheet.code ? `<footer>${this.html(message('sheet.footer'))}</footer>` : '';
      const list = `<ol class="${this.layoutOf(sheet)}">${items.join('')}</ol>`;
      return `<section class="sheet">${this.header(sheet.title, sheet, version)}${this.lead(sheet)}${list}${footer}</section>`;
    });
    return htmlDocument(present(this.sheets[0]).title, sections.join(''), this.words);
  }

  get answerKey(): string {
    const titleOf = ({ title }: SheetVersion): Message => message('sheet.key', { title });
    const sections = this.sheets.map((sheet, version) => {
      const items = sheet.questions.map((question) => this.keyItem(question));
      return `<section>${this.header(titleOf(sheet), sheet, version)}<ol class="key">${items.join('')}</ol></section>`;
    });
    return htmlDocument(titleOf(present(this.sheets[0])), sections.join(''), this.words);
  }

  private html(value: Value): string {
    return asHtml(value, this.words);
  }

  private maths(line: Value): string {
    return mathsAsHtml(this.words.maths(line));
  }

  private printing({ isSum }: Question): Printing {
    const { style, words } = this;
    return { style, words, toHtml: (text) => (isSum ? this.maths(text) : proseAsHtml(text)) };
  }

  /** The line for the pupil's name and the date. Its instruction must hold for every question on the sheet. */
  private lead({ questions }: SheetVersion): string {
    const how = questions.every(({ kind }) => kind === 'choice') ? this.style : 'mixed';
    const blanks = [
      message('worksheet.pupilName'),
      message('label.date'),
      message(`sheet.instruction.${how}`),
    ];
    return `<p class="blanks">${blanks.map((blank) => this.html(blank)).join(' <u></u> ')}</p>`;
  }

  private layoutOf({ questions }: SheetVersion): string {
    if (!questions.every(({ isSum }) => isSum)) return 'prose';
    const isShort = (question: Question): boolean =>
      !question.diagram &&
      printedKindOf(question).isWrittenIn(question, this.style) &&
      textOfSum(question, this.words).length <= SHORT_SUM;
    return questions.every(isShort) ? 'sums paired' : 'sums';
  }

  private header(title: Value, { code }: SheetVersion, version: number): string {
    const notes = [
      this.sheets.length > 1 && `<b>${this.html(message('sheet.version', { number: version + 1 }))}</b>`,
      code && `${this.html(message('code.label'))} <b>${code}</b>`,
    ];
    return `<header><h1><bdi>${this.html(title)}</bdi></h1><p>${notes.filter(Boolean).join('<br>')}</p></header>`;
  }

  private asked(question: Question): string {
    if (!question.isSum) return proseAsHtml(question.text);
    const said = textOfSum(question, this.words);
    return this.maths(isBare(said) ? `${said} =` : said);
  }

  private questionItem(question: Question, { ladder }: SheetVersion, index: number): string {
    const prize =
      ladder?.[index] && `<p class="prize">${this.html(money('millionaire', ladder[index].prize))}</p>`;
    const asked = `<p class="asked">${this.asked(question)}</p>${this.answerSpace(question)}`;
    if (!question.diagram) return `<li>${asked}${prize ?? ''}</li>`;
    const drawn = diagramAsHtml(question.diagram, this.words, WITH_A_QUESTION);
    return `<li class="drawn"><figure>${drawn}</figure><div class="beside">${asked}</div>${prize ?? ''}</li>`;
  }

  private answerSpace(question: Question): string {
    const space = printedKindOf(question).answerSpace(question, this.printing(question));
    return question.picture ? `<div class="pictured">${this.picture(question.picture)}${space}</div>` : space;
  }

  private picture(picture: Picture): string {
    if (this.isStored(picture)) return pictureAsHtml(picture);
    return descriptionAsHtml(picture.alt.trim() || this.words.t('sheet.noPicture'));
  }

  /** A sentence never breaks inside a sum. A bare equation may, since it can be wider than its column. */
  private step(line: Line): string {
    return typeof line === 'string'
      ? this.maths(line)
      : mathsAsHtml(withUnbrokenSums(this.words.maths(line)));
  }

  private keyItem(question: Question): string {
    const { working, explanation } = question;
    const right = printedKindOf(question).rightAnswer(question, this.printing(question));
    if (!working) return `<li><div>${right}<p>${proseAsHtml(explanation ?? '')}</p></div></li>`;
    const steps = working.lines.map((step) => this.step(step)).join('');
    const how = `<p>${this.maths(working.method)}</p><p class="steps">${steps}</p>`;
    const drawn = working.diagram ? diagramAsHtml(working.diagram, this.words, IN_THE_KEY) : '';
    return `<li><p class="asked">${this.asked(question)}</p>${right}<div class="working">${how}</div>${drawn}</li>`;
  }
}
