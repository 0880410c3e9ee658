// What one paragraph looks like on its own: whether it begins with a bullet, a letter or a number, or gives a key.

import { labelled, labelsInTurn, withoutFiller, type Labelled, type Letter } from '../letters';
import { sliceOf, type Paragraph } from '../markup/document';
import { explanationIn, keyIn, startOfKeyIn } from './phrases';

export interface Line extends Paragraph {
  /** Any bullet, box, tick or star that comes first, without spaces. */
  sign: string;
  letter?: Letter;
  count?: number;
  /** The shape of its letter or number and its depth, which the items of one list share. */
  listStyle: string;
  /** Where its label begins and ends in `text`. */
  labelAt: number;
  bodyAt: number;
  /** Its text after the sign and the label. */
  body: string;
  key?: string;
  explanation?: string;
}

/** A test bank leaves a gap for the answer before each number, as in `____ 1.` or `__C__ 1.` */
const BULLET = String.raw`_{2,8}[A-H]?_{0,8}(?=\s{0,4}\d)|[-*+=–—](?=\s)|[•◦▪‣·●○■□➢➤►]`;
const BOX = String.raw`\[[ xX✓✔]?\]|\([ x]\)(?=\s)|[☐☑☒✓✔✅❌👉💡]\ufe0f?`;
const SIGN = new RegExp(String.raw`^\s*(?:(?:${BULLET})\s*)?(?:(?:${BOX})\s*)?`, 'u');
const STAR_BEFORE_LABEL = /^[*+]{1,2}/;
const WIDE_GAP = /(?:\t| {2}|\u3000)\s*/;
const SIGNS_READ = 200;

const NUMBER_WORD =
  'q|no|question|problem|pregunta|frage|quest[aã]o|pergunta|domanda|вопрос|задание|pytanie|vraag|soru|soal|c[aâ]u|第|問題?|题目?|문제|س|السؤال';
const NUMBER_WITH_WORD = new RegExp(
  String.raw`^[【[]?(?:${NUMBER_WORD})[ .#№]{0,3}(\d{1,5})(?:\s?[题題問][.:：、】]?|[】\]]|\s?[.):：、．–—-](?!\d)|$|\s?\([^()]{1,20}\)[.:]|\s(?=[\p{Lu}\p{Lo}\p{Ps}\p{Pi}¿]))`,
  'iu',
);
const NUMBER =
  /^[(（]?(\d{1,5})(?:[)）、]|\ufe0f?\u20e3|[.:．]-?(?!\d)\)?|\s?[-–]\s?(?=[\p{Lu}¿])|\t(?![^\t]*\t))/u;

/** Takes apart `12. Why?`, `Q12: Why?` or `12、Why?`. */
function numbered(text: string): { label: string; count: number } | undefined {
  const narrow = text.slice(0, SIGNS_READ).replace(/[０-９]/g, (wide) => wide.normalize('NFKC'));
  const [label, digits = ''] = NUMBER_WITH_WORD.exec(narrow) ?? NUMBER.exec(narrow) ?? [];
  return label ? { label, count: Number(digits) } : undefined;
}

/** A choice's label may have a word before its letter, as in `Option A: Paris`. */
function labelledInWords(text: string): Labelled | undefined {
  const bare = withoutFiller(text);
  const letter = labelled(bare);
  if (bare === text) return letter;
  return letter?.text
    ? { ...letter, label: text.slice(0, text.length - bare.length) + letter.label }
    : undefined;
}

export function lineOf(paragraph: Paragraph): Line {
  const { text, runs, level, kind, afterBlank, hasPicture } = paragraph;
  const [signs = ''] = kind === 'code' ? [] : (SIGN.exec(text.slice(0, SIGNS_READ)) ?? []);
  const [star = ''] = STAR_BEFORE_LABEL.exec(text.slice(signs.length)) ?? [];
  const starred = star && [labelled, numbered].some((read) => read(text.slice(signs.length + star.length)));
  const labelAt = signs.length + (starred ? star.length : 0);
  const rest = kind === 'code' ? '' : text.slice(labelAt);
  const key = keyIn(rest);
  const number = key === undefined ? numbered(rest) : undefined;
  const letter = key === undefined && !number ? labelledInWords(rest) : undefined;
  const label = number?.label ?? letter?.label ?? '';
  const bodyAt = labelAt + label.length;
  const shape = label
    .replace(/\d+/, '1')
    .replace(/\p{Lu}/gu, 'A')
    .replace(/\p{Ll}/gu, 'a')
    .trim();
  // Each field is named, since spreading the paragraph makes a long document several times slower to read.
  return {
    number: paragraph.number,
    text,
    runs,
    level,
    kind,
    afterBlank,
    hasPicture,
    sign: text.slice(0, labelAt).replace(/\s|\ufe0f/g, ''),
    letter: letter && { index: letter.index, alphabet: letter.alphabet },
    count: number?.count,
    listStyle: `${shape} ${kind === 'heading' ? '#' : level}`,
    labelAt,
    bodyAt,
    body: kind === 'code' ? text : text.slice(bodyAt).trim(),
    key,
    explanation: explanationIn(rest),
  };
}

const cutAt = (line: Line, cuts: number[]): Line[] =>
  [0, ...cuts].map((start, at) => {
    const part = sliceOf(line, start, cuts[at]);
    return lineOf({
      ...part,
      text: at < cuts.length ? part.text.trimEnd().replace(/[,;；，]$/, '') : part.text,
    });
  });

/**
 * Where further choices begin in a line such as `A. one  B. two`. "D. Robert E. Lee" looks the same, so it takes more
 * to part a line: it must begin the choices or follow a line that was parted, and the next line must not repeat a letter.
 */
function startsOfChoices(line: Line, next: Line | undefined, followsParted: boolean): number[] {
  const first = line.letter ? line.letter.index + 1 : 0;
  // Choices that are set in two columns come as A and C, and then B and D.
  const gap = line.letter && WIDE_GAP.exec(line.text.slice(line.bodyAt + 2));
  const afterGap = gap ? line.bodyAt + 2 + gap.index + gap[0].length : line.text.length;
  if (labelled(line.text.slice(afterGap))?.index === first + 1) return [afterGap];
  const starts = labelsInTurn(line.text.slice(line.bodyAt), first).map((start) => start + line.bodyAt);
  const nextIndex = next?.letter?.index ?? -1;
  if (starts.length === 0 || (nextIndex >= first && nextIndex < first + starts.length)) return [];
  // A question that only mentions "(A) and (B)" has next to nothing between them.
  const isMention = starts.some((start, at) =>
    /^\S{1,3}\s?(,|and|or|y|和)?\s*$/.test(line.text.slice(start, starts[at + 1])),
  );
  if (!line.letter) return starts.length > 1 && !isMention ? starts : [];
  const isWide = /(\t| {2}|\u3000)$/.test(line.text.slice(line.bodyAt + 2, starts[0]));
  return (first === 1 || followsParted || isWide) && !isMention ? starts : [];
}

/** Where further choices begin in a line such as `(1) one (2) two`. */
function startsOfNumbered(line: Line, followsParted: boolean): number[] {
  const { count, text, bodyAt } = line;
  if (
    count === undefined ||
    !(count === 1 || followsParted) ||
    !text.slice(0, bodyAt).endsWith(')') ||
    asksSomething(line)
  )
    return [];
  const starts: number[] = [];
  for (const { index, 1: digit } of text.matchAll(/(?<=\s)\(?(\d)\)\s/g))
    if (index > bodyAt && Number(digit) === count + 1 + starts.length) starts.push(index);
  return starts;
}

/** Gives each choice and each key a line of its own, where several share one. */
export function withOneThingEach(lines: Line[]): Line[] {
  let followsParted = false;
  return lines.flatMap((line, index) => {
    if (line.kind === 'code' || line.key !== undefined || line.explanation !== undefined) return line;
    // A row of keys, such as `1. ③ 2. ①`, is left whole.
    if (line.count !== undefined && /^\S\s+\d+[.)]/.test(line.body)) return line;
    const found = line.body === '' ? -1 : startOfKeyIn(line.text.slice(line.bodyAt));
    // "Incorrect Answer: D" is not a key that follows a question.
    const followsSomething =
      line.bodyAt > line.labelAt ||
      /[?？.。)）]\s*$/.test(line.text.slice(Math.max(0, found - 10), found + line.bodyAt));
    const keyAt = found < 0 || !followsSomething ? [] : [found + line.bodyAt];
    const before = keyAt.length > 0 ? lineOf(sliceOf(line, 0, keyAt[0])) : line;
    const lettered = startsOfChoices(before, lines[index + 1], followsParted);
    const starts = lettered.length > 0 ? lettered : startsOfNumbered(before, followsParted);
    followsParted = starts.length > 0;
    return starts.length + keyAt.length > 0 ? cutAt(line, [...starts, ...keyAt]) : line;
  });
}

export const asksSomething = ({ text }: Line): boolean => /[?？؟]/.test(text);

export const isPlain = ({ sign, letter, count, key, explanation, kind }: Line): boolean =>
  sign === '' &&
  !letter &&
  count === undefined &&
  key === undefined &&
  explanation === undefined &&
  kind !== 'heading';

export const looksLikeCode = ({ kind, text }: Line): boolean =>
  kind === 'code' ||
  /[;{}]$|\w\(.{0,200}\)|\w ?[-+*]?= ?\S|^\s*(#include|import |def |return\b|else\b)/.test(
    text.slice(0, 300),
  );
