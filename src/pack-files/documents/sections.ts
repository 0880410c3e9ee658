// Cuts a document at its question numbers. Numbers also count statements, choices and the steps of an explanation,
// so those lists have to be told apart first.

import { asksSomething, type Line } from './line';
import { saysTrueOrFalse } from './phrases';

export interface Section {
  isNumbered: boolean;
  lines: Line[];
}

const LONGEST_INNER_LIST = 12;
const LINES_AFTER_STEPS = 10;

/** The lines from `start` that count 1, 2, 3 in one style, with nothing between them. */
function listAt(lines: Line[], start: number): Line[] {
  const style = lines[start]?.listStyle;
  const next = lines.slice(start, start + LONGEST_INNER_LIST + 1);
  const end = next.findIndex((line, at) => line.count !== at + 1 || line.listStyle !== style);
  const list = end < 0 ? next : next.slice(0, end);
  return list.length > LONGEST_INNER_LIST ? [] : list;
}

/** After question 3, the "4." that ends the list "1. 2. 3. 4." may be the next question. */
function withoutNextQuestion(list: Line[], following: Line | undefined, question: Line | undefined): Line[] {
  const [last, beforeLast] = [list.at(-1), list.at(-2)];
  const isNext = last?.count === (question?.count ?? NaN) + 1 && last.listStyle === question?.listStyle;
  if (!isNext || !beforeLast) return list;
  const standsApart =
    (last.afterBlank && !beforeLast.afterBlank) || (asksSomething(last) && !asksSomething(beforeLast));
  return standsApart || following?.count === 1 ? list.slice(0, -1) : list;
}

/** Whether a list after a question's key is the steps of its explanation: the questions' own numbers go on after it. */
function isOfSteps(list: Line[], previous: Line, after: Line[], question: Line): boolean {
  const [following, next] = [after[0], after.find(({ count }) => count !== undefined)];
  const opensRound =
    previous.key === undefined && (previous.kind === 'heading' || saysTrueOrFalse(previous.text));
  if (opensRound || following?.letter || following?.key !== undefined) return false;
  const isLastOfAll = after.length < LINES_AFTER_STEPS && /[:：]$/.test(previous.text);
  return (
    list[0]?.listStyle !== question.listStyle ||
    (next ? next.count === (question.count ?? 0) + 1 : isLastOfAll)
  );
}

/** The list that starts here, unless it is one of questions. `isOpen` says that `question` still lacks its choices and its key. */
function innerListAt(lines: Line[], start: number, question: Line | undefined, isOpen: boolean): Line[] {
  const [first, previous] = [lines[start], lines[start - 1]];
  if (first?.count !== 1 || !previous) return [];
  const whole = listAt(lines, start);
  const list = withoutNextQuestion(whole, lines[start + whole.length], question);
  const isOwnStyle = question !== undefined && first.listStyle !== question.listStyle;
  if (list.length < 2 || (!isOwnStyle && 2 * list.filter(asksSomething).length > list.length)) return [];

  const after = lines.slice(start + list.length, start + list.length + LINES_AFTER_STEPS);
  const isInExplanation =
    previous.explanation !== undefined || (previous.key !== undefined && !first.afterBlank);
  const leadsToChoices = after[0]?.letter?.index === 0 && /[:：]$/.test(previous.text);
  const isAsked = asksSomething(previous) && previous.kind !== 'heading' && !previous.letter;
  const isInner = isOpen || isInExplanation || leadsToChoices || isAsked;
  return isInner || (question && isOfSteps(list, previous, after, question)) ? list : [];
}

/** Each section begins at a question's number, apart from the first, which may have none. */
export function sectionsOf(lines: Line[]): Section[] {
  const sections: Section[] = [{ isNumbered: false, lines: [] }];
  let last: Line | undefined;
  let isOpen = false;
  let innerUntil = 0;
  for (const [index, line] of lines.entries()) {
    if (line.count !== undefined && index >= innerUntil) {
      innerUntil = index + innerListAt(lines, index, last, isOpen).length;
      // A line that wraps may happen to begin with a year.
      const isWrapped =
        isOpen &&
        !line.afterBlank &&
        line.count !== (last?.count ?? 0) + 1 &&
        line.listStyle !== last?.listStyle;
      if (innerUntil === index && !isWrapped) {
        sections.push({ isNumbered: true, lines: [] });
        [last, isOpen] = [line, true];
      }
    } else {
      const isNewHeading = line.kind === 'heading' && lines[index - 1] !== last;
      if (line.letter || line.key !== undefined || isNewHeading) isOpen = false;
    }
    sections.at(-1)?.lines.push(line);
  }
  return sections;
}
