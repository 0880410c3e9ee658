// Parses one paragraph on its own: whether it begins with a bullet, a letter or a number, and whether it gives a key or
// an explanation. In `- B) Emu`, the marker is `-`, the label is `B)` and the body is `Emu`.

import { type LabelLetter } from '../../engine/questions/packs/alphabets';
import { parseLabel, withoutOptionWord, type Labelled } from '../letters';
import type { Paragraph } from '../markup/document';
import { hasQuestionMark } from '../question-marks';
import { explanationIn, keyIn } from './phrases';

export interface DocumentLine extends Paragraph {
  /** Any bullet, checkbox, tick or star that comes before the label, without spaces. */
  marker: string;
  letter?: LabelLetter;
  /** The number in its label, such as 12 for `12. Why?`. */
  itemNumber?: number;
  /** The pattern of the label and the depth of the line, such as `a) 1`. The items of one list have the same value. */
  listStyle: string;
  /** The offsets in `text` where the label begins and where it ends. They are equal if there is no label. */
  labelAt: number;
  bodyAt: number;
  /** The text after the marker and the label. */
  body: string;
  /** What follows a word such as "Answer:". It is empty if the line is only a space to write an answer in. */
  key?: string;
  explanation?: string;
  /** Set if a picture stood directly above it. `afterBlank` then tells of the line above that picture. */
  isUnderFigure?: boolean;
}

/**
 * The first form is the gap that a test bank leaves for the answer before each number, as in `____ 1.` or `__C__ 1.`
 */
const BULLET = String.raw`_{2,8}[A-H]?_{0,8}(?=\s{0,4}\d)|[-*+=–—](?=\s)|[•◦▪‣·●○■□➢➤►]`;
const BOX = String.raw`\[[ xX✓✔]?\]|\([ x]\)(?=\s)|[☐☑☒✓✔✅❌👉💡]\ufe0f?`;
const MARKER = new RegExp(String.raw`^\s*(?:(?:${BULLET})\s*)?(?:(?:${BOX})\s*)?`, 'u');
const STAR_BEFORE_LABEL = /^[*+]{1,2}/;
/** Only this many characters at the start of a line are searched for a marker or a number. */
const PREFIX_LENGTH = 200;

const NUMBER_WORD =
  'q|no|question|problem|pregunta|frage|quest[aã]o|pergunta|domanda|вопрос|задание|pytanie|vraag|soru|soal|c[aâ]u|第|問題?|题目?|문제|س|السؤال';
const NUMBER_WITH_WORD = new RegExp(
  String.raw`^[【[]?(?:${NUMBER_WORD})[ .#№]{0,3}(\d{1,5})(?:\s?[题題問][.:：、】]?|[】\]]|\s?[.):：、．–—-](?!\d)|$|\s?\([^()]{1,20}\)[.:]|\s(?=[\p{Lu}\p{Lo}\p{Ps}\p{Pi}¿]))`,
  'iu',
);
const NUMBER =
  /^[(（]?(\d{1,5})(?:[)）、]|\ufe0f?\u20e3|[.:．]-?(?!\d)\)?|\s?[-–]\s?(?=[\p{Lu}¿])|\t(?![^\t]*\t))/u;

/** Parses the number at the start of `12. Why?`, `Q12: Why?` or `12、Why?`. */
function parseNumber(text: string): { label: string; itemNumber: number } | undefined {
  const narrow = text.slice(0, PREFIX_LENGTH).replace(/[０-９]/g, (wide) => wide.normalize('NFKC'));
  const [label, digits = ''] = NUMBER_WITH_WORD.exec(narrow) ?? NUMBER.exec(narrow) ?? [];
  return label ? { label, itemNumber: Number(digits) } : undefined;
}

/** A choice's label may have a word before its letter, as in `Option A: Paris`. */
function parseChoiceLabel(text: string): Labelled | undefined {
  const bare = withoutOptionWord(text);
  const letter = parseLabel(bare);
  if (bare === text) return letter;
  return letter?.text
    ? { ...letter, label: text.slice(0, text.length - bare.length) + letter.label }
    : undefined;
}

export function lineOf(paragraph: Paragraph): DocumentLine {
  const { text, runs, level, kind, afterBlank, pictures } = paragraph;
  const [markerText = ''] = kind === 'code' ? [] : (MARKER.exec(text.slice(0, PREFIX_LENGTH)) ?? []);
  const [star = ''] = STAR_BEFORE_LABEL.exec(text.slice(markerText.length)) ?? [];
  const starred =
    star && [parseLabel, parseNumber].some((read) => read(text.slice(markerText.length + star.length)));
  const labelAt = markerText.length + (starred ? star.length : 0);
  const rest = kind === 'code' ? '' : text.slice(labelAt);
  const key = keyIn(rest);
  const number = key === undefined ? parseNumber(rest) : undefined;
  const letter = key === undefined && !number ? parseChoiceLabel(rest) : undefined;
  const label = number?.label ?? letter?.label ?? '';
  const bodyAt = labelAt + label.length;
  const shape = label
    .replace(/\d+/, '1')
    .replace(/\p{Lu}/gu, 'A')
    .replace(/\p{Ll}/gu, 'a')
    .trim();
  // The fields are copied one by one, because spreading the paragraph makes a long document several times slower to
  // read.
  return {
    number: paragraph.number,
    text,
    runs,
    level,
    kind,
    afterBlank,
    pictures,
    marker: text.slice(0, labelAt).replace(/\s|\ufe0f/g, ''),
    letter: letter && { index: letter.index, alphabet: letter.alphabet },
    itemNumber: number?.itemNumber,
    listStyle: `${shape} ${kind === 'heading' ? '#' : level}`,
    labelAt,
    bodyAt,
    body: kind === 'code' ? text : text.slice(bodyAt).trim(),
    key,
    explanation: explanationIn(rest),
  };
}

export const asksSomething = ({ text }: DocumentLine): boolean => hasQuestionMark(text);

/** Whether a line is ordinary text: it has no marker or label, and is not a key, an explanation or a heading. */
export const isPlain = ({ marker, letter, itemNumber, key, explanation, kind }: DocumentLine): boolean =>
  marker === '' &&
  !letter &&
  itemNumber === undefined &&
  key === undefined &&
  explanation === undefined &&
  kind !== 'heading';

export const looksLikeCode = ({ kind, text }: DocumentLine): boolean =>
  kind === 'code' ||
  /[;{}]$|\w\(.{0,200}\)|\w ?[-+*]?= ?\S|^\s*(#include|import |def |return\b|else\b)/.test(
    text.slice(0, 300),
  );
