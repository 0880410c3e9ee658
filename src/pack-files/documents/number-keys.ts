// Reads the keys of a question that has no choices, where those keys are numbers. ../numbers decides what a number is.
// This file only takes away what a document puts around one: a blank to write in, "x =" before it, or a remark after it.

import { message } from '../../messages/message';
import type { Answers } from '../draft';
import { readWrittenNumber, type WrittenNumber } from '../numbers/written-number';
import { looksLikeCode, type DocumentLine } from './line';
import { unitOfBlank, withoutLastBlank } from './phrases';

const numberIn = (text: string, question: string): WrittenNumber | undefined =>
  readWrittenNumber(text, { question, isStated: false, decimalSign: () => undefined });

/** The name of what is asked for, or a working, and then an equals sign: `v = 25` or `100 ÷ 4 = 25`. */
const BEFORE_RESULT = /^(?:[\p{L} ]{1,20}= ?)?(?:[\d(][\d\s.,+−×÷*/()-]{2,60}= ?)?/u;
/** A remark has words or a sum in it. So `5 - 7` and `2 (x + 1)` are not numbers with remarks. */
const REMARK =
  /(?:\s[-–—]\s|[.。]\s|，|,\s(?=because|since|porque))\s*(?=\p{L}{2,}\s|\p{Script=Han}{2})|\s?(?=[(（][^()]*(?:\p{L}{3} \S|\p{Script=Han}{2}|\d ?[÷×=] ?\d)[^()]*[)）]\.?$)/u;
const OFFERS_ANOTHER = /^[(（]?(?:or|and|o|y|to)\s|^[(（]?[或和]/i;
const ASKS_FOR_VALUE =
  /\b(?:solve|value|resuelve|valor|(?:find|is|out|calculate|halla|calcula|vale) [xy])\b|解方程|值/i;
const LONGEST_KEY = 500;

interface NumberKey {
  /** The number and its unit, as they are written. */
  written: string;
  number: WrittenNumber;
  remark: string;
}

/** `question` is the question's text, in which the answer's unit may be named. */
function numberKeyOf(key: string, question = ''): NumberKey | undefined {
  if (key.length > LONGEST_KEY || !/\p{N}/u.test(key)) return undefined;
  const { index = key.length, 0: joint = '' } = REMARK.exec(key) ?? {};
  const remark = key.slice(index + joint.length).replace(/^[(（](.*)[)）]\.?$/, '$1');
  const head = key.slice(0, index);
  // For "What is the asymptote?", the whole of "y = 3" is the answer.
  const mayBeEquation = /^[xy] ?=/.test(head) && question !== '' && !ASKS_FOR_VALUE.test(question);
  const written = mayBeEquation ? head : head.replace(BEFORE_RESULT, '');
  const number = OFFERS_ANOTHER.test(remark) ? undefined : numberIn(written, question);
  return number && { written, number, remark };
}

/** Whether a key may be a number. One word after it is allowed, because its question may count that thing, as in "8 legs". */
export const mayBeNumber = (key: string): boolean =>
  numberKeyOf(key.replace(/(?<=\d) \p{Ll}+\.?$/u, '')) !== undefined;

const LONGEST_CHOICE = 60;

/** Whether a key such as 2 may count into choices that were not recognised, and are still in the question's text. */
function mayNameLostChoice(key: string, [, ...rest]: DocumentLine[], text: string): boolean {
  if (!/^[1-8]$/.test(key)) return false;
  const mayBeChoice = (line: DocumentLine): boolean =>
    line.text.length <= LONGEST_CHOICE && !looksLikeCode(line) && !/[.?!:。？：]$|___/.test(line.text);
  const listed = rest.length - 1 - rest.findLastIndex((line) => !mayBeChoice(line));
  return (
    listed >= Math.max(2, Number(key)) ||
    /[\s(（]1[)）]\s?[^\s\d+−×÷*/=-].*[\s(（]2[)）]|\b1\) \d.*\b2\) \d/s.test(text.slice(-LONGEST_KEY))
  );
}

export type NumberAnswers = Answers & { text: string; unit?: string; remarks?: string[] };

/** Returns undefined unless the first key is a number. If the keys disagree, the question gets no answer. */
export function numberAnswersOf(
  keys: string[],
  stem: DocumentLine[],
  text: string,
  blankUnit: string | undefined,
): NumberAnswers | undefined {
  const [first, ...others] = keys.map((key) => numberKeyOf(key, text));
  if (!first) return undefined;
  if (mayNameLostChoice(first.written, stem, text)) return { text, choices: [], right: [] };
  if (others.some((other) => other?.number.value !== first.number.value))
    return { text, choices: [], right: [], whyUnticked: message('packSkip.keysDisagree') };
  const unit = blankUnit ?? unitOfBlank(text);
  return {
    text: withoutLastBlank(text),
    choices: [first.written],
    right: [0],
    // Words after a blank may only be the rest of its sentence.
    unit: unit && (blankUnit !== undefined || numberIn(`2 ${unit}`, '')) ? unit : undefined,
    remarks: [first, ...others].flatMap((key) => key?.remark || []),
  };
}
