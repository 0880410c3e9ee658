import type { Worksheet } from '../../contract/learning';
import { LETTERS, mathsOf, type Question } from '../../engine/questions/question';
import { present } from '../../engine/result';
import { money } from '../../messages/figures';
import { isBare, textOfSum } from '../../messages/maths';
import { message, type Message, type Value } from '../../messages/message';
import type { Words } from '../../messages/words';
import { mathsAsHtml, proseAsHtml } from './text-as-html';
import { asHtml, htmlDocument } from './html-document';
import type { SheetVersion } from './sheets';

type Style = Worksheet['style'];

/** Choices up to this long fit four to a line. */
const SHORT_CHOICE = 18;
/** Sums up to this long fit two to a line, each with room for its answer. */
const SHORT_SUM = 18;
/** A question that points at its choices cannot be written in. */
const POINTS_AT_CHOICES = /\b(of these|of the following|which one)\b|以下|下列|\b(siguientes|de est[ao]s)\b/i;

const needsChoices = ({ text, choices, teaches, isSum }: Question): boolean =>
  isSum ? teaches?.needsChoices === true : choices.length === 2 || POINTS_AT_CHOICES.test(text);

/** With the questions in one document and the answers in another, the first can be sent home. */
export class WorksheetPages {
  constructor(
    private readonly sheets: readonly SheetVersion[],
    private readonly style: Style,
    private readonly words: Words,
  ) {}

  get questions(): string {
    const blanks = [
      message('players.name'),
      message('label.date'),
      message(`sheet.instruction.${this.style}`),
    ];
    const lead = `<p class="blanks">${blanks.map((blank) => this.html(blank)).join(' <u></u> ')}</p>`;
    const sections = this.sheets.map((sheet, version) => {
      const items = sheet.questions.map((question, index) => this.questionItem(question, sheet, index));
      const footer = sheet.code ? `<footer>${this.html(message('sheet.footer'))}</footer>` : '';
      const list = `<ol class="${this.layoutOf(sheet)}">${items.join('')}</ol>`;
      return `<section class="sheet">${this.header(sheet.title, sheet, version)}${lead}${list}${footer}</section>`;
    });
    return htmlDocument(present(this.sheets[0]).title, sections.join(''), this.words);
  }

  get key(): string {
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

  private drawn({ isSum }: Question, text: string): string {
    return isSum ? this.maths(text) : proseAsHtml(text);
  }

  private showsChoices(question: Question): boolean {
    return this.style === 'choices' || needsChoices(question);
  }

  private layoutOf({ questions }: SheetVersion): string {
    if (!questions.every(({ isSum }) => isSum)) return 'prose';
    const isShort = (question: Question): boolean =>
      !this.showsChoices(question) && textOfSum(question, this.words).length <= SHORT_SUM;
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
    return `<li><p class="asked">${this.asked(question)}</p>${this.roomToAnswer(question)}${prize ?? ''}</li>`;
  }

  private roomToAnswer(question: Question): string {
    const { choices, isSum } = question;
    if (this.showsChoices(question)) {
      const items = choices.map(
        (choice, slot) => `<p class="choice ${LETTERS[slot]}">${this.drawn(question, choice)}</p>`,
      );
      const columns = choices.every(({ length }) => length <= SHORT_CHOICE) ? 'short' : 'long';
      return `<div class="choices ${columns}">${items.join('')}</div>`;
    }
    const hasBox = isSum && mathsOf(question).includes('?');
    return hasBox ? '<span class="gap"></span>' : '<u></u>';
  }

  private keyItem(question: Question): string {
    const { answer, choices, working, explanation } = question;
    const letter = this.showsChoices(question) ? `choice ${answer}` : '';
    const right = `<p class="answer ${letter}">${this.drawn(question, present(choices[LETTERS.indexOf(answer)]))}</p>`;
    if (!working) return `<li><div>${right}<p>${proseAsHtml(explanation ?? '')}</p></div></li>`;
    const steps = working.lines.map((step) => this.maths(step)).join('');
    const how = `<p>${this.maths(working.method)}</p><p class="steps">${steps}</p>`;
    return `<li><p class="asked">${this.asked(question)}</p>${right}<div class="working">${how}</div></li>`;
  }
}
