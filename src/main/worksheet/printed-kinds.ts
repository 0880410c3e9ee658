// How each kind of question is answered on paper.

import type { Worksheet } from '../../contract/learning';
import { kindOfQuestion } from '../../engine/questions/kinds/table';
import { LETTERS, lettersOf, mathsOf, type Question } from '../../engine/questions/question';
import { listOf, message } from '../../messages/message';
import { numberAnswer, unitPlace } from '../../messages/number-answer';
import type { Words } from '../../messages/words';
import { asHtml } from './html-document';

type KindName = Question['kind'];
type Style = Worksheet['style'];

export interface Printing {
  style: Style;
  words: Words;
  /** Turns some text of the question, such as a choice, into HTML. */
  toHtml: (text: string) => string;
}

interface PrintedKind<Name extends KindName> {
  /** Whether the pupil writes the answer on a line. Only short sums that are answered so can stand two to a row. */
  isWrittenIn(question: Question & { kind: Name }, style: Style): boolean;
  /** The HTML that follows the question on the sheet, where the pupil answers. */
  answerSpace(question: Question & { kind: Name }, printing: Printing): string;
  /** The HTML for the right answer in the answer key. */
  rightAnswer(question: Question & { kind: Name }, printing: Printing): string;
}

/** Choices with at most this many characters fit four to a line. */
const SHORT_CHOICE = 18;
/** Matches a question that refers to its choices, and so makes no sense without them. */
const REFERS_TO_CHOICES = /\b(of these|of the following|which one)\b|以下|下列|\b(siguientes|de est[ao]s)\b/i;

const needsChoices = ({ text, choices, teaches, isSum }: Question): boolean =>
  isSum ? teaches?.needsChoices === true : choices.length === 2 || REFERS_TO_CHOICES.test(text);

const showsChoices = (question: Question, style: Style): boolean =>
  style === 'choices' || needsChoices(question);

/** A sum with a `?` is printed with a box to write in, so it needs no line. */
const writingSpace = (question: Question): string =>
  question.isSum && mathsOf(question).includes('?') ? '<span class="gap"></span>' : '<u></u>';

const columnsFor = (choices: readonly string[]): string =>
  choices.every(({ length }) => length <= SHORT_CHOICE) ? 'short' : 'long';

/** A sum's choices stand beside it, where four do not fit if they have words, as “18 resto 1” and “60 cm²” do. */
const isWordy = (choice: string): boolean => choice.length > 4 && /[a-z…⋯]/.test(choice);

const choice: PrintedKind<'choice'> = {
  isWrittenIn: (question, style) => !showsChoices(question, style),
  answerSpace(question, { style, words, toHtml }) {
    if (!showsChoices(question, style)) return writingSpace(question);
    const { choices } = question;
    const items = choices.map((text, index) => `<p class="choice ${LETTERS[index]}">${toHtml(text)}</p>`);
    const isWide = question.isSum && choices.some((text) => isWordy(words.maths(text)));
    return `<div class="choices ${isWide ? 'long' : columnsFor(choices)}">${items.join('')}</div>`;
  },
  rightAnswer(question, { style, toHtml }) {
    const letter = showsChoices(question, style) ? `choice ${question.answer}` : '';
    const text = kindOfQuestion(question).responseText(question, question.answer);
    return `<p class="answer ${letter}">${toHtml(text)}</p>`;
  },
};

const number: PrintedKind<'number'> = {
  isWrittenIn: () => true,
  answerSpace({ unit }, { toHtml }) {
    const parts = unitPlace(unit) === 'before' ? [toHtml(unit), '<u></u>'] : ['<u></u>', toHtml(unit)];
    return `<p class="amount">${parts.join('')}</p>`;
  },
  rightAnswer: (question, { words, toHtml }) =>
    `<p class="answer">${toHtml(words.say(numberAnswer(question)))}</p>`,
};

const order: PrintedKind<'order'> = {
  isWrittenIn: () => false,
  answerSpace({ choices }, { words, toHtml }) {
    const how = asHtml(message('sheet.numberThem', { count: choices.length }), words);
    const items = choices.map((text) => `<p class="thing"><span class="box"></span>${toHtml(text)}</p>`);
    return `<div class="choices ${columnsFor(choices)}"><p class="how">${how}</p>${items.join('')}</div>`;
  },
  // The key also lists the numbers as they stand on the sheet, so that the boxes can be marked at a glance.
  rightAnswer(question, { words, toHtml }) {
    const numbers = listOf(lettersOf(question).map((letter) => question.answer.indexOf(letter) + 1));
    const text = kindOfQuestion(question).responseText(question, question.answer);
    return `<p class="answer">${toHtml(text)}</p><p>${asHtml(message('sheet.inBoxes', { numbers }), words)}</p>`;
  },
};

/** A kind that the engine has and this table lacks is a compile error. */
const PRINTED_KINDS: { [Name in KindName]: PrintedKind<Name> } = { choice, number, order };

export const printedKindOf = <Name extends KindName>({ kind }: { kind: Name }): PrintedKind<Name> =>
  PRINTED_KINDS[kind];
