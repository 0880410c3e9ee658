// Parses the entries of a list of keys, in the forms that people write: `1. B`, or `1-B, 2-A`, or `1-5 BACDA`, or a row
// of numbers above a row of letters.

import { labelsInSequence, letterThenWords } from '../letters';
import { lineOf, type DocumentLine } from './line';
import { mayBeNumber } from './number-keys';
import { keyIn } from './phrases';

export interface KeyEntry {
  itemNumber: number;
  key: string;
  explanation: string[];
}

const KEY = String.raw`\(?(?:[\p{L}①-⑧✓✔√×✗❌]|true|false)\)?`;
const SHORT_ENTRY = new RegExp(
  String.raw`(?:q\s?)?(\d{1,5})\s?[-.:)、．=–]?\s{0,2}(${KEY})(?:[\s,;.，；、|]+|$)`,
  'giuy',
);
/** A range of questions and their keys, as Chinese exam papers write it: `1-5 BACDA`. */
const RANGE = /(\d{1,5})\s?[-–—~～]{1,2}\s?(\d{1,5})[\s.:：、]{0,3}((?:[A-H] ?){2,50})(?:[\s,;，；]+|$)/gy;
const LONGEST_LINE_OF_KEYS = 20_000;

function matchesWhole(pattern: RegExp, text: string): RegExpExecArray[] {
  const matches = [...text.matchAll(pattern)];
  return matches.map(([whole]) => whole).join('') === text ? matches : [];
}

const LONE_KEY = new RegExp(`^${KEY}$`, 'iu');
const isShortKey = (key: string): boolean =>
  LONE_KEY.test(key) || mayBeNumber(key) || labelsInSequence(key).length > 0;
/** A point with a digit directly after it is a decimal point, and does not end a label. */
const ENTRY_LABEL = /(?<=^|\s|[;；，|])(?:q\s?)?(\d{1,5})\s?([-:)、=–]|[.．](?!\d))\s{0,2}/gi;

/**
 * Parses entries whose keys may be numbers, such as `1. B  2. 25 m/s  3. 3.5`. Their own numbers must count upwards with
 * the same sign after each, which tells them from the keys.
 */
function entriesInTurn(text: string): KeyEntry[] {
  const labels: RegExpExecArray[] = [];
  for (const label of text.matchAll(ENTRY_LABEL)) {
    const last = labels.at(-1);
    const hasKeyBetween = !!last && label.index > last.index + last[0].length;
    if (
      last
        ? hasKeyBetween && Number(label[1]) === Number(last[1]) + 1 && label[2] === last[2]
        : label.index === 0
    )
      labels.push(label);
  }
  const entries = labels.map(({ 0: label, 1: itemNumber, index }, at) => ({
    itemNumber: Number(itemNumber),
    key: text
      .slice(index + label.length, labels[at + 1]?.index)
      .trim()
      .replace(/ ?[,;，；|]$/, ''),
    explanation: [],
  }));
  return entries.every(({ key }) => isShortKey(key)) ? entries : [];
}

/** Parses a text that consists only of short entries, such as `1-B, 2-A`. Any other text gives no entries. */
export function entriesInText(text: string): KeyEntry[] {
  if (text.length > LONGEST_LINE_OF_KEYS || !/^q?\s?\d/i.test(text)) return [];
  const ranges = matchesWhole(RANGE, text).flatMap(([, from, to, letters = '']) => {
    const keys = [...letters.replaceAll(' ', '')];
    const isWhole = keys.length === Number(to) - Number(from) + 1;
    return keys.map((key, at) => ({
      itemNumber: Number(from) + at,
      key: isWhole ? key : letters,
      explanation: [],
    }));
  });
  const short = matchesWhole(SHORT_ENTRY, text).map(([, itemNumber, key = '']) => ({
    itemNumber: Number(itemNumber),
    key,
    explanation: [],
  }));
  if (ranges.length + short.length > 0) return ranges.length > 0 ? ranges : short;
  return /\d\D+\d/.test(text) ? entriesInTurn(text) : [];
}

export function entriesOfLine(line: DocumentLine): KeyEntry[] {
  const along = line.kind === 'code' ? [] : entriesInText(line.text.slice(line.labelAt).trim());
  if (along.length > 0 || line.itemNumber === undefined) return along;
  return [{ itemNumber: line.itemNumber, key: keyIn(line.body) ?? line.body, explanation: [] }];
}

/** In a list that has no space after its labels, as in `3.B`, the line `4.12` is the next entry and not a decimal. */
export function tightEntryOf(
  { text }: DocumentLine,
  above: DocumentLine | undefined,
  last: KeyEntry,
): KeyEntry[] {
  const [, itemNumber, key = ''] = /^(\d{1,5})\.(\d.*)$/.exec(text) ?? [];
  const isNext =
    Number(itemNumber) === last.itemNumber + 1 && above?.text === `${last.itemNumber}.${last.key}`;
  return isNext && mayBeNumber(key) ? [{ itemNumber: Number(itemNumber), key, explanation: [] }] : [];
}

/** The last `count` cells of a row of keys with tabs between them, if some are letters and the others numbers. */
function mixedKeysOf({ text }: DocumentLine, count: number): string[] {
  const cells = text.length < LONGEST_LINE_OF_KEYS ? text.split('\t').map((cell) => cell.trim()) : [];
  const keys = cells.slice(-count);
  const areKeys =
    cells.length <= count + 1 && keys.every(isShortKey) && keys.some((key) => /^[A-H]$/i.test(key));
  return areKeys && keys.length === count ? keys : [];
}

/** The words at the end of a line that all match `cell`. A heading may come before them. */
function lastCellsOf({ text }: DocumentLine, cell: RegExp): string[] {
  const cells = text.length < LONGEST_LINE_OF_KEYS ? text.trim().split(/\s+/) : [];
  return cells.slice(cells.findLastIndex((each) => !cell.test(each)) + 1);
}

/**
 * A table of keys that was pasted as text is a row of numbers above rows of letters. This rewrites each row of letters
 * as `1. B 2. A`.
 */
export function withKeyRowsJoined(lines: DocumentLine[]): DocumentLine[] {
  const joined: DocumentLine[] = [];
  let [numbers, numberRow]: [string[], DocumentLine | undefined] = [[], undefined];
  for (const line of lines) {
    const letters = numbers.length > 0 ? lastCellsOf(line, /^[\p{L}①-⑧]$/u).slice(-numbers.length) : [];
    const keys = letters.length === numbers.length ? letters : mixedKeysOf(line, numbers.length);
    if (keys.length > 0 && keys.length === numbers.length) {
      if (joined.at(-1) === numberRow) joined.pop();
      joined.push(lineOf({ ...line, text: keys.map((key, at) => `${numbers[at]}. ${key}`).join(' ') }));
      continue;
    }
    const cells = /\d\s+\d+\s+\d+$/.test(line.text.slice(-20)) ? lastCellsOf(line, /^\d+$/) : [];
    const areInTurn = cells.every((each, at) => Number(each) === Number(cells[0]) + at);
    [numbers, numberRow] = [areInTurn ? cells : [], line];
    joined.push(line);
  }
  return joined;
}

/**
 * Adds a line to the entry above it, as its key or its explanation. It returns false if the line does not belong there.
 */
export function extendEntry(entry: KeyEntry, line: DocumentLine): boolean {
  const text = line.text.slice(line.labelAt).trim();
  // A list may repeat each question, and give its key on the next line.
  const key = line.key ?? (line.letter && /[?？]$|^$/.test(entry.key) ? text : undefined);
  if (key && entry.explanation.length === 0 && !letterThenWords(entry.key)) {
    entry.key = key;
    return true;
  }
  const isAttached =
    line.explanation !== undefined || line.marker !== '' || line.level > 0 || !line.afterBlank;
  if (!isAttached || line.kind === 'heading') return false;
  entry.explanation.push(line.explanation ?? text);
  return true;
}
