// Reads GIFT, Moodle's plain-text format. A question's answers are in braces, with = before a right one and ~ before a
// wrong one: `Which bird cannot fly? {=Emu ~Robin ~Swift}`.

import { ok, refuse, type Result } from '../../engine/result';
import { message, type Message } from '../../messages/message';
import type { DraftQuestion, DraftOrNote } from '../draft';
import type { PlainText } from '../markup/document';
import { questionPicturesOf } from '../pictures/found-picture';
import { picturesInField } from './field-pictures';
import { blocksOf, type GiftBlock, type GiftSource } from './gift-source';
import { fromMoodleText } from './moodle-text';
import { statedNumber, typedAnswers, type TypedAnswers } from './typed';
import { FULL_MARKS, rightByWeight } from './weights';

/** Matches the brace that opens a question's answers, but not a brace in a formula or in code. */
export const OPENS_ANSWERS =
  /\{\s*(?:[~=#]|\d*:[A-Z_]+:)|(?<![\w^}])\{\s*\}|(?<![\^_}]|\\[a-z]{1,12})\{\s*(?:T|F|TRUE|FALSE|True|False|true|false)\s*[#}]/;

const GAP = '_____';
const FORMAT = /^\s*\[(html|moodle|plain|markdown)\]/;
const TRUTH = /^(T|F|TRUE|FALSE)\s*(#|$)/i;
const WEIGHT = /^\s*%(-?\d+(?:[.,]\d+)?)%/;
/** A prefix such as `1:MC:`. It belongs to Moodle's embedded answers and not to GIFT, but real files have it. */
const EMBEDDED_KIND = /^\s*\d*:[A-Z_]+:/;

type Answers = TypedAnswers & Pick<DraftQuestion, 'hasPictureInChoices'>;

function plainText(written: string, inheritedFormat?: string): PlainText {
  return fromMoodleText(written.replace(FORMAT, ''), FORMAT.exec(written)?.[1] ?? inheritedFormat);
}

function withoutTitle(source: GiftSource): GiftSource {
  return source.masked.startsWith('::') && source.masked.includes('::', 2)
    ? source.slice(2).cutAt('::')[1]
    : source;
}

/**
 * Splits the answers, each with its = or ~. If each answer has its own line, an `=` later in a line is part of the
 * text.
 */
function splitAnswers(body: GiftSource): GiftSource[] {
  const hasLineEach = (body.masked.match(/^ ?[~=]/gm)?.length ?? 0) > 1 && /^ ?(=|~=|~%)/m.test(body.masked);
  const marks = hasLineEach ? /(?<=^ ?)(?:~=?|=)|(?<= )~=?(?=[^\s\d])/gm : /~=?|=/g;
  const starts = [0, ...[...body.masked.matchAll(marks)].map(({ index }) => index)];
  return starts
    .map((start, at) => body.slice(start, starts[at + 1]))
    .filter(({ masked }) => masked.trim() !== '');
}

function readAnswer(answer: GiftSource, format?: string): PlainText & { weight: number } {
  const [mark = ''] = /^(~=?|=)/.exec(answer.masked) ?? [];
  const { text } = answer.slice(mark.length).cutAt('#')[0];
  const percent = WEIGHT.exec(text)?.[1] ?? (mark.endsWith('=') ? '100' : '0');
  return { ...plainText(text.replace(WEIGHT, ''), format), weight: parseFloat(percent) };
}

/** Reads `3.14:0.01` or `1..5`, or a list of such answers that each begin with `=`. */
function readNumerical(body: GiftSource): Answers {
  const answers = splitAnswers(body).map((part) => readAnswer(part, 'plain'));
  const best = /^\s*[~=]/.test(body.masked)
    ? answers.filter(({ weight }) => weight >= FULL_MARKS)
    : answers.slice(0, 1);
  return statedNumber(best.map(({ text }) => text.replace(/ ?: ?/, ' ± ')));
}

function readAnswers(body: GiftSource, format?: string): Result<Answers, Message> {
  const start = body.masked.trim();
  if (start === '') return refuse(message('packSkip.essay'));
  if (start.startsWith('#')) return ok(readNumerical(body.cutAt('#')[1]));
  if (TRUTH.test(start)) return ok({ choices: ['True', 'False'], right: [/^T/i.test(start) ? 0 : 1] });

  const parts = splitAnswers(body);
  const answers = parts.map((part) => readAnswer(part, format));
  const choices = answers.map(({ text }) => text);
  const right = rightByWeight(answers.map(({ weight }) => weight));
  if (body.masked.includes('~')) {
    return ok({ choices, right, hasPictureInChoices: answers.some(({ hasPicture }) => hasPicture) });
  }
  if (parts.every(({ masked }) => masked.includes('->'))) return refuse(message('packSkip.matching'));
  return ok(typedAnswers((right.length > 0 ? right : [0]).map((place) => choices[place] ?? '')));
}

/** The offset of the brace that closes the one at `open`, or -1 if it is never closed. */
function closingBrace(masked: string, open: number): number {
  let depth = 0;
  for (let at = open; at < masked.length; at++) {
    if (masked[at] === '{') depth++;
    if (masked[at] === '}' && --depth === 0) return at;
  }
  return -1;
}

function readBlock(block: GiftBlock): DraftOrNote {
  const where = message('packPlace.line', { line: block.line });
  const source = withoutTitle(block.source);
  const open = source.masked.search(OPENS_ANSWERS);
  if (open < 0) return { where, text: plainText(source.text).text, reason: message('packSkip.notQuestion') };
  const before = source.slice(0, open).text;
  const close = closingBrace(source.masked, open);
  if (close < 0) return { where, text: plainText(before).text, reason: message('packSkip.unclosed') };

  const after = source.slice(close + 1);
  const inside = source.slice(open + 1, close);
  const goesOn = plainText(after.text).text !== '' && !after.masked.trimStart().startsWith('//');
  const gap = TRUTH.test(inside.masked.trim()) ? '' : GAP;
  const { text, hasPicture } = plainText(goesOn ? `${before}${gap}${after.text}` : before);
  if (OPENS_ANSWERS.test(after.masked)) {
    return { where, text: plainText(before).text, reason: message('packSkip.severalGaps') };
  }

  const format = FORMAT.exec(before)?.[1];
  const [body, feedback] = inside.slice(EMBEDDED_KIND.exec(inside.masked)?.[0].length ?? 0).cutAt('####');
  const answers = readAnswers(body, format);
  if (!answers.ok) return { where, text, reason: answers.reason };
  return {
    where,
    text,
    ...answers.value,
    explanation: plainText(feedback.text, format).text,
    ...questionPicturesOf(hasPicture ? picturesInField(before + after.text) : []),
  };
}

export function* readGift(text: string): Generator<DraftOrNote> {
  for (const block of blocksOf(text)) yield readBlock(block);
}
