// Classifies the prose between one question's choices and the next one's. It may be an explanation, a heading, or the
// next question's text.

import { asksSomething, isPlain, looksLikeCode, type DocumentLine } from './line';
import { announcesKey, saysTrueOrFalse, withoutQuestionLabel } from './phrases';

/** Consecutive lines that are read as one unit, like a paragraph of prose. */
type Passage = DocumentLine[];

const LONGEST_TITLE = 200;
const LONGEST_TITLE_LINE = 30;

/** A blank line, a heading or the label of an explanation starts a new passage. */
function passagesOf(lines: DocumentLine[]): Passage[] {
  const passages: Passage[] = [];
  for (const [index, line] of lines.entries()) {
    const previous = lines[index - 1];
    const isByHeading = line.kind === 'heading' || previous?.kind === 'heading';
    const asksAfterExplanation =
      previous?.explanation !== undefined && /^\s*[\p{Lu}\d¿]/u.test(line.text) && asksSomething(line);
    if (!previous || line.afterBlank || isByHeading || line.explanation !== undefined || asksAfterExplanation)
      passages.push([]);
    passages.at(-1)?.push(line);
  }
  return passages;
}

/**
 * Counts the lines at the end of some prose that are the text of an unnumbered question. Usually that is the last
 * passage.
 */
function lengthOfStem(passages: Passage[]): number {
  const [last = [], beforeLast = []] = [passages.at(-1), passages.at(-2)];
  // If no blank line follows a labelled explanation, the explanation is assumed to be one line long.
  if (last[0]?.explanation !== undefined) return last.length - 1;

  const labelledAt = last.findIndex(({ text }) => withoutQuestionLabel(text) !== text);
  if (labelledAt >= 0) return last.length - labelledAt;

  // A blank line may separate a question from its code, or from a picture with a few words beside it.
  const questionAt = last.findIndex((line) => line.kind !== 'code' && asksSomething(line));
  const belongsAbove =
    last.some(looksLikeCode) || !!last[0]?.pictures.length || beforeLast[0]?.kind === 'heading';
  const asksAbove = beforeLast.some(asksSomething) && beforeLast[0]?.explanation === undefined;
  if (questionAt < 0 && belongsAbove && asksAbove) return last.length + beforeLast.length;

  // Short lines with no final punctuation, directly above a complete question, are a title.
  const couldBeTitle = ({ text }: DocumentLine): boolean =>
    text.length < LONGEST_TITLE_LINE && !/[.:,。：]$/.test(text);
  const hasTitle =
    questionAt > 0 &&
    passages.length === 1 &&
    last.slice(0, questionAt).every(couldBeTitle) &&
    /^\p{Lu}/u.test(last[questionAt]?.text ?? '');
  return hasTitle ? last.length - questionAt : last.length;
}

/** Splits the prose before some choices into the question's text and whatever comes before it. */
export function splitOffStem(prose: DocumentLine[]): { before: DocumentLine[]; stem: DocumentLine[] } {
  const at = prose.length - lengthOfStem(passagesOf(prose));
  return { before: prose.slice(0, at), stem: prose.slice(at) };
}

export interface Surroundings {
  /** What is known about the question above. It is undefined before the first question. */
  above?: { hasKey: boolean; isNumbered: boolean };
  /** Whether the prose comes before the first question or after the last, where a greeting or a farewell would. */
  isAtStartOrEnd: boolean;
}

/**
 * A passage and its role. An `explanation` belongs to the question above. `boilerplate` is a title, a heading or a
 * greeting, and is dropped without a note. Anything else is `stray`, and is reported as left out.
 */
export interface SortedPassage {
  role: 'explanation' | 'boilerplate' | 'stray';
  lines: DocumentLine[];
  text: string;
}

/** Gives a role to each passage of some prose that is not part of any question's text. */
export function sortProse(prose: DocumentLine[], { above, isAtStartOrEnd }: Surroundings): SortedPassage[] {
  const sorted: SortedPassage[] = [];
  const passages = passagesOf(prose);
  for (const [index, lines] of passages.entries()) {
    const [first] = lines;
    if (!first) continue;
    const text = lines.map((line) => line.explanation ?? line.text.trim()).join(' ');
    const previous = sorted.at(-1);
    const isHeading = first.kind === 'heading' || (saysTrueOrFalse(text) && lines.length === 1);
    const next = lines[1] ?? passages[index + 1]?.[0];
    const opensList = /[:：]$/.test(first.text) && next !== undefined && !isPlain(next);
    const followsKey = above?.hasKey && ((index === 0 && !first.afterBlank) || opensList);
    const goesOn =
      previous?.role === 'explanation' &&
      (!isPlain(first) || first.level > 0 || /^$|[:：]$/.test(previous.text));
    const isIndented = above?.isNumbered && first.level > 0;
    const explains =
      above && (first.explanation !== undefined || (!isHeading && (followsKey || goesOn || isIndented)));
    // If questions have no numbers, a last question with no choices looks just like a chatbot's "Anything else?". It is
    // reported as left out, and not dropped silently.
    const mayBeQuestion = above?.isNumbered === false && !isHeading && lines.some(asksSomething);
    const isBoilerplate =
      (isAtStartOrEnd || isHeading || announcesKey(text)) && text.length <= LONGEST_TITLE && !mayBeQuestion;
    sorted.push({ role: explains ? 'explanation' : isBoilerplate ? 'boilerplate' : 'stray', lines, text });
  }
  return sorted;
}
