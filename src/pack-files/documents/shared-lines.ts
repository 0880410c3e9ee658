// Splits a line that holds several choices, or a question together with its choices or its key.

import { parseLabel, labelStartsIn } from '../letters';
import { sliceOf } from '../markup/document';
import { asksSomething, lineOf, type DocumentLine } from './line';
import { startOfKeyIn } from './phrases';

const WIDE_GAP = /(?:\t| {2}|\u3000)\s*/;

const cutAt = (line: DocumentLine, cuts: number[]): DocumentLine[] =>
  [0, ...cuts].map((start, at) => {
    const part = sliceOf(line, start, cuts[at]);
    return lineOf({
      ...part,
      text: at < cuts.length ? part.text.trimEnd().replace(/[,;；，]$/, '') : part.text,
    });
  });

/**
 * Finds where further choices begin in a line such as `A. one  B. two`. The single choice "D. Robert E. Lee" looks the
 * same, so more evidence is needed. The line must begin the choices, follow a line that was split, or have a wide gap
 * before the label. Also, the next line must not begin with one of the same letters.
 */
function startsOfChoices(
  line: DocumentLine,
  next: DocumentLine | undefined,
  followsSplitLine: boolean,
): number[] {
  const first = line.letter ? line.letter.index + 1 : 0;
  // Choices that are set in two columns come as A and C, and then B and D.
  const gap = line.letter && WIDE_GAP.exec(line.text.slice(line.bodyAt + 2));
  const afterGap = gap ? line.bodyAt + 2 + gap.index + gap[0].length : line.text.length;
  if (parseLabel(line.text.slice(afterGap))?.index === first + 1) return [afterGap];
  const starts = labelStartsIn(line.text.slice(line.bodyAt), first).map((start) => start + line.bodyAt);
  const nextIndex = next?.letter?.index ?? -1;
  if (starts.length === 0 || (nextIndex >= first && nextIndex < first + starts.length)) return [];
  if (!line.letter) {
    // A question that only mentions "(A) and (B)" has almost no text between the two labels.
    const afterFirst = parseLabel(line.text.slice(starts[0], starts[1]))?.text ?? '';
    return starts.length > 1 && !/^(,|and|or|y|和)?$/.test(afterFirst) ? starts : [];
  }
  const isWide = /(\t| {2}|\u3000)$/.test(line.text.slice(line.bodyAt + 2, starts[0]));
  return first === 1 || followsSplitLine || isWide ? starts : [];
}

/** Finds where further choices begin in a line such as `(1) one (2) two`. */
function startsOfNumbered(line: DocumentLine, followsSplitLine: boolean): number[] {
  const { itemNumber, text, bodyAt } = line;
  if (
    itemNumber === undefined ||
    !(itemNumber === 1 || followsSplitLine) ||
    !text.slice(0, bodyAt).endsWith(')') ||
    asksSomething(line)
  )
    return [];
  const starts: number[] = [];
  for (const { index, 1: digit } of text.matchAll(/(?<=\s)\(?(\d)\)\s/g))
    if (index > bodyAt && Number(digit) === itemNumber + 1 + starts.length) starts.push(index);
  return starts;
}

/** Gives each choice and each key a line of its own, where several share one. */
export function splitSharedLines(lines: DocumentLine[]): DocumentLine[] {
  let followsSplitLine = false;
  return lines.flatMap((line, index) => {
    if (line.kind === 'code' || line.key !== undefined || line.explanation !== undefined) return line;
    // A row of keys, such as `1. ③ 2. ①`, is left whole.
    if (line.itemNumber !== undefined && /^\S\s+\d+[.)]/.test(line.body)) return line;
    const found = line.body === '' ? -1 : startOfKeyIn(line.text.slice(line.bodyAt));
    // A key counts in the middle of a line only if the line has a label, or a sentence has just ended. That rules out
    // "Incorrect Answer: D".
    const followsSomething =
      line.bodyAt > line.labelAt ||
      /[?？.。)）]\s*$/.test(line.text.slice(Math.max(0, found - 10), found + line.bodyAt));
    const keyAt = found < 0 || !followsSomething ? [] : [found + line.bodyAt];
    const before = keyAt.length > 0 ? lineOf(sliceOf(line, 0, keyAt[0])) : line;
    const lettered = startsOfChoices(before, lines[index + 1], followsSplitLine);
    const starts = lettered.length > 0 ? lettered : startsOfNumbered(before, followsSplitLine);
    followsSplitLine = starts.length > 0;
    return starts.length + keyAt.length > 0 ? cutAt(line, [...starts, ...keyAt]) : line;
  });
}
