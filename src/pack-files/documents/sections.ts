// Splits a document into sections at its question numbers. Not every number starts a question: statements, choices and
// the points of an explanation may be numbered too. Those "inner lists" have to be recognised and skipped.

import { asksSomething, type DocumentLine } from './line';
import { saysTrueOrFalse } from './phrases';

export interface Section {
  isNumbered: boolean;
  lines: DocumentLine[];
}

const LONGEST_INNER_LIST = 12;
const LINES_LOOKED_AHEAD = 10;

/**
 * The consecutive lines from `start` that are numbered 1, 2, 3 in one style. A list too long to be an inner list gives
 * none.
 */
function listAt(lines: DocumentLine[], start: number): DocumentLine[] {
  const style = lines[start]?.listStyle;
  const next = lines.slice(start, start + LONGEST_INNER_LIST + 1);
  const end = next.findIndex((line, at) => line.itemNumber !== at + 1 || line.listStyle !== style);
  const list = end < 0 ? next : next.slice(0, end);
  return list.length > LONGEST_INNER_LIST ? [] : list;
}

/**
 * Drops the last line of a list if it is really the next question. After question 3, the "4." in "1. 2. 3. 4." may be
 * either.
 */
function withoutNextQuestion(
  list: DocumentLine[],
  following: DocumentLine | undefined,
  question: DocumentLine | undefined,
): DocumentLine[] {
  const [last, beforeLast] = [list.at(-1), list.at(-2)];
  const isNext =
    last?.itemNumber === (question?.itemNumber ?? NaN) + 1 && last.listStyle === question?.listStyle;
  if (!isNext || !beforeLast) return list;
  const standsApart =
    (last.afterBlank && !beforeLast.afterBlank) || (asksSomething(last) && !asksSomething(beforeLast));
  return standsApart || following?.itemNumber === 1 ? list.slice(0, -1) : list;
}

/**
 * Whether a list after a question's choices or key is part of its explanation, and not the start of a new round. It is
 * if it has a different style from the questions, or if the questions' own numbers continue after it.
 */
function isListInExplanation(
  list: DocumentLine[],
  previous: DocumentLine,
  after: DocumentLine[],
  question: DocumentLine,
): boolean {
  const [following, next] = [after[0], after.find(({ itemNumber }) => itemNumber !== undefined)];
  const opensRound =
    previous.key === undefined && (previous.kind === 'heading' || saysTrueOrFalse(previous.text));
  if (opensRound || following?.letter || following?.key !== undefined) return false;
  const isLastOfAll = after.length < LINES_LOOKED_AHEAD && /[:：]$/.test(previous.text);
  return (
    list[0]?.listStyle !== question.listStyle ||
    (next ? next.itemNumber === (question.itemNumber ?? 0) + 1 : isLastOfAll)
  );
}

/**
 * Returns the inner list that starts at `start`, or no lines if that line starts a question. `question` is the latest
 * question's line, and `awaitsAnswers` says that it has no lettered choices or key yet.
 */
function innerListAt(
  lines: DocumentLine[],
  start: number,
  question: DocumentLine | undefined,
  awaitsAnswers: boolean,
): DocumentLine[] {
  const [first, previous] = [lines[start], lines[start - 1]];
  if (first?.itemNumber !== 1 || !previous) return [];
  const whole = listAt(lines, start);
  const list = withoutNextQuestion(whole, lines[start + whole.length], question);
  const isOwnStyle = question !== undefined && first.listStyle !== question.listStyle;
  if (list.length < 2 || (!isOwnStyle && 2 * list.filter(asksSomething).length > list.length)) return [];

  const after = lines.slice(start + list.length, start + list.length + LINES_LOOKED_AHEAD);
  const isInExplanation =
    previous.explanation !== undefined || (previous.key !== undefined && !first.afterBlank);
  const leadsToChoices = after[0]?.letter?.index === 0 && /[:：]$/.test(previous.text);
  const isAsked = asksSomething(previous) && previous.kind !== 'heading' && !previous.letter;
  const isInner = awaitsAnswers || isInExplanation || leadsToChoices || isAsked;
  return isInner || (question && isListInExplanation(list, previous, after, question)) ? list : [];
}

/**
 * Each section begins at a question's number. The exception is the first, which holds whatever comes before any number.
 */
export function sectionsOf(lines: DocumentLine[]): Section[] {
  const sections: Section[] = [{ isNumbered: false, lines: [] }];
  let last: DocumentLine | undefined;
  let awaitsAnswers = false;
  let innerUntil = 0;
  for (const [index, line] of lines.entries()) {
    if (line.itemNumber !== undefined && index >= innerUntil) {
      innerUntil = index + innerListAt(lines, index, last, awaitsAnswers).length;
      // A wrapped line of the question may happen to begin with a number, such as a year.
      const isWrapped =
        awaitsAnswers &&
        !line.afterBlank &&
        line.itemNumber !== (last?.itemNumber ?? 0) + 1 &&
        line.listStyle !== last?.listStyle;
      if (innerUntil === index && !isWrapped) {
        sections.push({ isNumbered: true, lines: [] });
        [last, awaitsAnswers] = [line, true];
      }
    } else {
      const isNewHeading = line.kind === 'heading' && lines[index - 1] !== last;
      if (line.letter || line.key !== undefined || isNewHeading) awaitsAnswers = false;
    }
    sections.at(-1)?.lines.push(line);
  }
  return sections;
}
