// Finds the keys that are listed apart from their questions, as in "Answer key: 1. B  2. A". A list is recognised by
// its shape, because its heading may be missing or in any language.

import { labelsInSequence, normalised, lettersOfKey, letterThenWords } from '../letters';
import { hasNonArabicQuestionMark } from '../question-marks';
import {
  entriesInText,
  entriesOfLine,
  extendEntry,
  tightEntryOf,
  withKeyRowsJoined,
  type KeyEntry,
} from './key-entries';
import { asksSomething, isPlain, type DocumentLine } from './line';
import { mayBeNumber } from './number-keys';
import { afterKeysHeading, parseTrueOrFalse } from './phrases';

/** Some lines of a document, and the entries of any list of keys that comes directly after them. */
export interface DocumentPart {
  lines: DocumentLine[];
  entries: KeyEntry[];
}

const LONGEST_CHOICE_LIST = 5;
const LINES_TO_CHOICES = 12;
/** A list ends after this many lines that are not entries. Fewer may be the title of a round. */
const MOST_BETWEEN = 3;

/** Whether choices follow a numbered line, which makes it a question and not a key. */
function hasChoicesAfter(lines: DocumentLine[], index: number): boolean {
  const [line, ...after] = lines.slice(index, index + LINES_TO_CHOICES);
  if (line && after[0]?.itemNumber === 1 && asksSomething(line)) return true;
  const end = after.findIndex(({ itemNumber }) => itemNumber !== undefined);
  const own = end < 0 ? after : after.slice(0, end);
  // Lettered lines with bullets before them only explain each choice, so they do not count.
  return [0, 1].every((wanted) =>
    own.some(({ letter, marker }) => letter?.index === wanted && !/^[-•]/.test(marker)),
  );
}

/** Remembers the numbers and the choices of the questions so far. A list of their keys has to match them. */
class QuestionsSoFar {
  readonly itemNumbers = new Set<number>();
  /** The number of the latest question. */
  lastNumber: number | undefined;
  /** Whether any choices or a key have come since the last numbered line. */
  hasChoices = false;
  private hasKey = false;
  questionStyle: string | undefined;
  /** The numbers of the questions that have neither choices nor a key, whose answers may be numbers. */
  private readonly open = new Set<number | undefined>();
  private readonly choices = new Set<string>();

  add(line: DocumentLine): void {
    // After a key, a numbered line is part of an explanation, and not a choice.
    if (line.bodyAt > 0 && !(line.itemNumber !== undefined && this.hasKey))
      this.choices.add(normalised(line.body));
    this.hasChoices =
      line.itemNumber === undefined && (this.hasChoices || line.bodyAt > 0 || line.key !== undefined);
    this.hasKey = line.key !== undefined || (this.hasKey && !asksSomething(line));
    if (line.letter || line.marker !== '' || line.key) this.open.delete(this.lastNumber);
    if (line.itemNumber === undefined) return;
    this.itemNumbers.add(line.itemNumber);
    // Numbered choices are usually in another style than the questions.
    this.questionStyle ??= line.listStyle;
    if (line.listStyle === this.questionStyle) this.open.add((this.lastNumber = line.itemNumber));
  }

  isAnsweredByNumber({ itemNumber, key }: KeyEntry): boolean {
    return this.open.has(itemNumber) && mayBeNumber(key);
  }

  looksLikeKey(entry: KeyEntry): boolean {
    const { key } = entry;
    const isLetter =
      lettersOfKey(key).length > 0 || (letterThenWords(key) !== undefined && !hasNonArabicQuestionMark(key));
    const isNumber = /^\d([.)] |$)/.test(key);
    return (
      isLetter ||
      isNumber ||
      parseTrueOrFalse(key, '') !== undefined ||
      this.choices.has(normalised(key)) ||
      this.isAnsweredByNumber(entry) ||
      labelsInSequence(key).length > 0
    );
  }
}

interface KeyList {
  entries: KeyEntry[];
  /** The index of the first line after the list. */
  end: number;
}

/** Reads entries and their explanations, until the next question or the end. */
function readEntries(lines: DocumentLine[], start: number, seen: QuestionsSoFar, isHeaded: boolean): KeyList {
  const list: KeyList = { entries: [], end: start };
  for (let index = start; index - list.end < MOST_BETWEEN; index++) {
    const line = lines[index];
    if (!line) break;
    const last = list.entries.at(-1);
    const tight = last ? tightEntryOf(line, lines[index - 1], last) : [];
    const found = tight.length > 0 ? tight : entriesOfLine(line);
    const [first] = found;
    if (first) {
      // Under a heading, any words may be a key. But a number that no question has had yet begins the next round of
      // questions.
      const mayBeInWords =
        isHeaded && (seen.itemNumbers.size === 0 || seen.itemNumbers.has(first.itemNumber));
      if (hasChoicesAfter(lines, index) || !(mayBeInWords || seen.looksLikeKey(first))) break;
      for (const entry of found) list.entries.push(entry);
      list.end = index + 1;
    } else if (last && index === list.end && extendEntry(last, line)) list.end = index + 1;
    else if (line.letter || line.key !== undefined) break;
  }
  return list;
}

const areMostlyKeys = ({ entries }: KeyList, seen: QuestionsSoFar): boolean =>
  2 * entries.filter((entry) => seen.looksLikeKey(entry)).length > entries.length;

function headedListAt(lines: DocumentLine[], start: number, seen: QuestionsSoFar): KeyList | undefined {
  const line = lines[start];
  const rest =
    line && line.itemNumber === undefined && !line.letter
      ? afterKeysHeading(line.text.slice(line.labelAt))
      : undefined;
  const onHeading = entriesInText(rest ?? '');
  if (rest !== '' && onHeading.length < 2) return undefined;
  const below = readEntries(lines, start + 1, seen, true);
  const list = { ...below, entries: [...onHeading, ...below.entries] };
  // Entries that do not look like keys are accepted only if each has a question's number, and they end at the last
  // question.
  const areForQuestions =
    list.entries.at(-1)?.itemNumber === seen.lastNumber &&
    list.entries.every(({ itemNumber }) => seen.itemNumbers.has(itemNumber));
  return list.entries.length > 0 && (areMostlyKeys(list, seen) || areForQuestions) ? list : undefined;
}

/**
 * Numbered lines after a question with no choices are usually its choices. They are keys if they stand apart from it, are
 * numbered as the questions are or include a letter, and end with a number that answers that question.
 */
function listEndingInNumberAt(
  lines: DocumentLine[],
  start: number,
  seen: QuestionsSoFar,
): KeyList | undefined {
  const [previous, line] = [lines[start - 1], lines[start]];
  if (!line?.afterBlank && !(previous?.kind === 'heading' && previous.itemNumber === undefined))
    return undefined;
  const list = readEntries(lines, start, seen, false);
  const last = list.entries.at(-1);
  const isLikeKeys =
    line?.listStyle === seen.questionStyle || list.entries.some(({ key }) => /^[A-H]$/i.test(key));
  const endsInNumber = !!last && last.itemNumber === seen.lastNumber && seen.isAnsweredByNumber(last);
  const isFollowedByOwnKey =
    lines.slice(start, list.end + 1).some(({ key }) => key !== undefined) ||
    lines[list.end]?.itemNumber === (seen.lastNumber ?? 0) + 1;
  return list.entries.length > 1 && isLikeKeys && endsInNumber && !isFollowedByOwnKey ? list : undefined;
}

function unheadedListAt(lines: DocumentLine[], start: number, seen: QuestionsSoFar): KeyList | undefined {
  const [previous, line] = [lines[start - 1], lines[start]];
  const [first, second] = line ? entriesOfLine(line) : [];
  if (!previous || !first || previous.explanation !== undefined) return undefined;
  // Numbered lines straight after a question are its choices, even if they say "True" and "False".
  const isAfterTitle = isPlain(previous) && previous.afterBlank && !asksSomething(previous);
  const isRestart = first.itemNumber === 1 || seen.itemNumbers.has(first.itemNumber);
  if (!isRestart) return undefined;
  const isRowOfKeys = second !== undefined && !(mayBeNumber(first.key) && mayBeNumber(second.key));
  if (!(seen.hasChoices || isAfterTitle || isRowOfKeys))
    return first.itemNumber === 1 ? listEndingInNumberAt(lines, start, seen) : undefined;
  const list = readEntries(lines, start, seen, false);
  const { length } = list.entries;
  const cannotBeChoices =
    seen.hasChoices || list.entries.at(-1)?.itemNumber === seen.lastNumber || length > LONGEST_CHOICE_LIST;
  return length > 1 && cannotBeChoices ? list : undefined;
}

/** Splits a document at each of its lists of keys. The last part has no list after it. */
export function splitAtKeyLists(written: DocumentLine[]): DocumentPart[] {
  const lines = withKeyRowsJoined(written);
  const seen = new QuestionsSoFar();
  const parts: DocumentPart[] = [];
  let kept: DocumentLine[] = [];
  for (let index = 0; index < lines.length; index++) {
    const line = lines[index];
    const list =
      index > 0 ? (headedListAt(lines, index, seen) ?? unheadedListAt(lines, index, seen)) : undefined;
    if (list) {
      parts.push({ lines: kept, entries: list.entries });
      [kept, index] = [[], list.end - 1];
    } else if (line) {
      kept.push(line);
      seen.add(line);
    }
  }
  return [...parts, { lines: kept, entries: [] }];
}
