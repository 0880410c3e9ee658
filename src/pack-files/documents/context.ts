// Reinterprets lines whose meaning shows only from their neighbours, or from a pattern that repeats in question after
// question. For example, "A Sydney" is a choice only if "B …" and "C …" follow it.

import { letterOf } from '../../engine/questions/packs/alphabets';
import { choiceWithText, isSameLetter, lettersOfKey, letterThenWords } from '../letters';
import { styleNamesOver } from '../markup/document';
import { parseHeading } from '../sheets/headings';
import { shareOf } from '../sheets/sheet';
import { asksSomething, isPlain, lineOf, type DocumentLine } from './line';
import { mayBeNumber } from './number-keys';
import { announcesKey, isPageBoilerplate } from './phrases';

const WORDS_THEN_VALUE = /^([\p{L}\p{M} ]{2,30}?)(?:[:：]\s*(.{1,200})| ([A-H])\.?)$/u;
const LONE_KEY = /^\s{0,8}([A-H1-8])$/i;
/** A letter with only a space or a dash after it. In `A -5` the dash is a minus sign, and not part of the label. */
const BARE_LETTER = /^\s{0,8}(\S)(\s[-–]\s|[-–]|\s)/u;
const LINES_OF_CHOICES = 10;
const MOST_WRAPPED = 2;
const FEWEST_BARE_LETTERS = 3;
const NEARLY_ALL = 0.8;

const isLabelled = ({ bodyAt, labelAt, marker }: DocumentLine): boolean => bodyAt > labelAt || marker !== '';
const linesBefore = (lines: DocumentLine[], index: number): DocumentLine[] =>
  lines.slice(Math.max(0, index - LINES_OF_CHOICES), index);
const countQuestions = (lines: DocumentLine[]): number =>
  Math.max(
    lines.filter(({ letter }) => letter?.index === 0).length,
    lines.filter(({ key }) => key !== undefined).length,
  );

/** `Map.groupBy` does the same, but the command line has to run on Node 20, which lacks it. */
function groupBy<T>(items: T[], nameOf: (item: T) => string): Map<string, T[]> {
  const groups = new Map<string, T[]>();
  for (const item of items) {
    const group = groups.get(nameOf(item));
    if (group) group.push(item);
    else groups.set(nameOf(item), [item]);
  }
  return groups;
}

/**
 * Rewrites labels such as "A Sydney" or "A - Sydney" as "A) Sydney". A letter could also be a word, so at least A, B
 * and C must appear in order.
 */
function withBareLetters(lines: DocumentLine[]): DocumentLine[] {
  const labels = new Set<DocumentLine>();
  let [run, lastAt]: [DocumentLine[], number] = [[], 0];
  for (const [at, line] of lines.entries()) {
    const [, written = '', after = ''] =
      (isPlain(line) && line.kind !== 'code' && BARE_LETTER.exec(line.text)) || [];
    const index = /[a-z]/.test(written) && after === ' ' ? undefined : letterOf(written)?.index;
    if (index === 0) run = [line];
    else if (index === run.length && at - lastAt <= MOST_WRAPPED + 1) run.push(line);
    else continue;
    lastAt = at;
    if (run.length >= FEWEST_BARE_LETTERS) for (const each of run) labels.add(each);
  }
  // The new label has the same length, so that the offsets of the line's styles stay correct.
  const relabelled = (text: string): string =>
    text.replace(
      BARE_LETTER,
      (label, _, after: string) => label.slice(0, -after.length) + ')'.padEnd(after.length),
    );
  return lines.map((line) => (labels.has(line) ? lineOf({ ...line, text: relabelled(line.text) }) : line));
}

/** Whether a line only repeats one of the choices just above it, with a tick or in bold. */
function repeatsChoiceWithMark(line: DocumentLine, before: DocumentLine[]): boolean {
  const choices = before.slice(before.findLastIndex(({ letter }) => !letter) + 1);
  const isRepeat = choices.some(
    ({ letter, body }) => isSameLetter(letter, line.letter) && line.body.startsWith(body),
  );
  return (
    isRepeat &&
    (/[✓✔✅👉]/u.test(line.marker) || styleNamesOver(line, line.bodyAt, line.text.length).length > 0)
  );
}

function namesChoiceIn(before: DocumentLine[], key: string): boolean {
  const choices = before.slice(
    before.findLastIndex((line) => line.kind !== 'heading' && asksSomething(line)) + 1,
  );
  const isLetter = lettersOfKey(key).length > 0 || letterThenWords(key) !== undefined;
  return (isLetter && choices.some(({ letter }) => letter)) || isTextOfChoice(key, choices);
}

/**
 * Finds keys that have no label on their own line. Such a key may stand under its label, as in "Answer" and then "C)
 * Emu". It may also repeat one of the choices, with a tick or in bold.
 */
function withUnlabelledKeys(lines: DocumentLine[]): DocumentLine[] {
  const read: DocumentLine[] = [];
  for (const [index, line] of lines.entries()) {
    const previous = read.at(-1);
    const opensChoices = !!line.letter && lines[index + 1]?.letter?.index === line.letter.index + 1;
    const mayBeKey = previous !== undefined && line.key === undefined && !opensChoices;
    const key = line.text.slice(line.labelAt).trim();
    const isAnnounced =
      mayBeKey &&
      !previous.key &&
      previous.bodyAt === previous.labelAt &&
      announcesKey(previous.text) &&
      namesChoiceIn(linesBefore(read, read.length), key);
    const isMarkedRepeat =
      mayBeKey &&
      !!line.letter &&
      !!previous.letter &&
      repeatsChoiceWithMark(line, linesBefore(read, read.length));
    // A question with two right answers may list the second on a line of its own.
    const isSecondKey =
      mayBeKey &&
      !!line.letter &&
      !!previous.key &&
      !line.afterBlank &&
      isTextOfChoice(line.body, linesBefore(read, read.length));
    const isNumberUnderLabel =
      mayBeKey && previous.key === '' && isPlain(line) && !read.at(-2)?.letter && mayBeNumber(key);
    if (isAnnounced || isNumberUnderLabel) read.pop();
    read.push(
      isAnnounced || isNumberUnderLabel || isMarkedRepeat || isSecondKey
        ? { ...line, key, letter: undefined, itemNumber: undefined, marker: '', kind: 'text' }
        : line,
    );
  }
  return read;
}

const isTextOfChoice = (key: string, lines: DocumentLine[]): boolean =>
  choiceWithText(
    key,
    lines.map(({ body }) => body),
  ).length > 0;

/** Drops lines such as "Show answer", which repeat word for word after the choices or the key of most questions. */
function withoutRepeatedBoilerplate(lines: DocumentLine[]): DocumentLine[] {
  const afterAnswers: DocumentLine[] = [];
  let followsAnswer = false;
  for (const [index, line] of lines.entries()) {
    const next = lines[index + 1];
    const leadsToChoices = !!next && next.key === undefined && (!!next.letter || next.marker !== '');
    const mayRepeat =
      followsAnswer && isPlain(line) && line.kind !== 'code' && line.pictures.length === 0 && !leadsToChoices;
    if (
      mayRepeat &&
      !/[?？؟:：]/.test(line.text) &&
      !WORDS_THEN_VALUE.test(line.text) &&
      !LONE_KEY.test(line.text)
    )
      afterAnswers.push(line);
    else {
      // A numbered line directly under the previous number may be a choice. Numbered questions have other lines between
      // them.
      const isCounted = line.itemNumber !== undefined && lines[index - 1]?.itemNumber === line.itemNumber - 1;
      const isChoice = isCounted || !!line.letter || line.marker !== '';
      followsAnswer = (isChoice && line.body !== '') || (line.key ?? line.explanation) !== undefined;
    }
  }
  const byText = groupBy(afterAnswers, ({ text }) => text.trim());
  const most = Math.max(1, countQuestions(lines) / 2);
  const repeats = new Set([...byText.values()].filter(({ length }) => length > most).flat());
  return lines.filter((line) => !repeats.has(line));
}

interface PossibleKey {
  line: DocumentLine;
  /** The words before the key. They are empty if the key is alone on its line. */
  label: string;
  key: string;
  namesChoice: boolean;
}

/**
 * Checks whether a line directly after some choices could be their key, such as `Vastaus: B`, `Chọn B` or a lone `B`.
 */
function possibleKeyAt(lines: DocumentLine[], index: number): PossibleKey | undefined {
  const line = lines[index];
  if (
    !line ||
    line.letter ||
    (line.itemNumber ?? line.key ?? line.explanation ?? lines[index + 1]?.key) !== undefined
  )
    return undefined;
  const [, label = '', value, letter] = WORDS_THEN_VALUE.exec(line.text.slice(line.labelAt)) ?? [];
  const key = value ?? letter ?? LONE_KEY.exec(line.text)?.[1];
  // A line such as "Part B" is a heading if it has a blank line above it.
  if (key === undefined || (value === undefined && (line.afterBlank || line.kind !== 'text')))
    return undefined;
  const before = linesBefore(lines, index);
  const choices = before.slice(before.findLastIndex((each) => !isLabelled(each)) + 1);
  const isLabel = lettersOfKey(key).length === 1 || /^[\p{L}\d]\) /u.test(key);
  // A number after a label may be the question's points. So a number names a choice by position only if it is alone on
  // its line.
  const namesChoice =
    isLabel ||
    (label === '' ? Number(key) <= (choices.at(-1)?.itemNumber ?? 0) : isTextOfChoice(key, choices));
  return choices.length > 1 ? { line, label, key, namesChoice } : undefined;
}

/**
 * Finds keys whose label is in a language that we have no words for, or missing. They count if they follow the choices
 * of most questions, and nearly always name one of them.
 */
function withKeysUnderUnknownLabels(lines: DocumentLine[]): DocumentLine[] {
  const possibleKeys = lines.flatMap((_, index) => possibleKeyAt(lines, index) ?? []);
  const byLabel = groupBy(possibleKeys, ({ label }) => label);
  const keys = new Map<DocumentLine, string>();
  const questions = countQuestions(lines);
  for (const [label, uses] of byLabel) {
    const mayBeKey =
      ['unknown', 'answer', 'right'].includes(parseHeading(label).meaning) && 2 * uses.length > questions;
    // Lone numbers that count upwards are the numbers of the following questions, and not keys.
    const countsUp = uses.every(({ key }, at) => Number(key) === Number(uses[0]?.key) + at) && label === '';
    if (mayBeKey && !countsUp && shareOf(uses, ({ namesChoice }) => namesChoice) >= NEARLY_ALL)
      for (const { line, key } of uses) keys.set(line, key);
  }
  if (keys.size === 0) return lines;
  // Once a label is known to give keys, it also gives the number that answers a question with no choices.
  const labels = new Set(possibleKeys.flatMap(({ line, label }) => (keys.has(line) ? label : [])));
  return lines.map((line) => {
    const [, label = '', value = ''] = (isPlain(line) && WORDS_THEN_VALUE.exec(line.text)) || [];
    const key = keys.get(line) ?? (labels.has(label) && mayBeNumber(value) ? value : undefined);
    return key === undefined ? line : { ...line, key };
  });
}

export function readInContext(all: DocumentLine[]): DocumentLine[] {
  const lines = all.filter((line) => line.kind === 'code' || !isPageBoilerplate(line.text));
  return withKeysUnderUnknownLabels(withoutRepeatedBoilerplate(withUnlabelledKeys(withBareLetters(lines))));
}
