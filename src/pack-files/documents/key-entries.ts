// Parses the entries of a list of keys, in the forms that people write: `1. B`, or `1-B, 2-A`, or `1-5 BACDA`, or a row
// of numbers above a row of letters.

import { letterThenWords } from '../letters';
import { lineOf, type DocumentLine } from './line';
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
  return ranges.length > 0 ? ranges : short;
}

export function entriesOfLine(line: DocumentLine): KeyEntry[] {
  const along = line.kind === 'code' ? [] : entriesInText(line.text.slice(line.labelAt).trim());
  if (along.length > 0 || line.itemNumber === undefined) return along;
  return [{ itemNumber: line.itemNumber, key: keyIn(line.body) ?? line.body, explanation: [] }];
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
    const keys = numbers.length > 0 ? lastCellsOf(line, /^[\p{L}①-⑧]$/u).slice(-numbers.length) : [];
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
