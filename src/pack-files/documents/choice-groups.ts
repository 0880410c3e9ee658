// Finds the runs of lines that are a question's choices. Letters and checkboxes are the surest sign, so they are tried
// first. Bullets and numbers count only in a section that has neither. Lines with no label or bullet are the last
// resort.

import { MOST_CHOICES } from '../../engine/questions/packs/pack';
import { asksSomething, isPlain, looksLikeCode, type DocumentLine } from './line';
import { isBlankToFill } from './phrases';

export interface ChoiceGroup {
  /** Each choice is a list of lines: the first one, and any that continue it. */
  choices: [DocumentLine, ...DocumentLine[]][];
  /** The index of the group's first line, and of the line after its last. */
  start: number;
  end: number;
  isLettered: boolean;
}

const MOST_WRAPPED = 3;
const MOST_LINES_OF_CODE = 30;
/** A choice may skip one letter, and choices in two columns may come as A, C, B, D. */
const LARGEST_LETTER_JUMP = 3;
/** A line shorter than this was ended on purpose, and not wrapped. */
const FULL_LINE = 40;
const LONGEST_BARE_CHOICE = 200;

export const hasBox = ({ marker }: DocumentLine): boolean => /[[(☐☑☒]/.test(marker);
const isSameCase = (one: DocumentLine, other: DocumentLine): boolean =>
  one.listStyle.includes('a') === other.listStyle.includes('a');

/** Whether the line after the last choice is the rest of it, and not the start of something else. */
function continuesLastChoice(
  choices: DocumentLine[][],
  line: DocumentLine,
  next: DocumentLine | undefined,
): boolean {
  const last = choices.at(-1)?.at(-1);
  if (!last || !isPlain(line)) return false;
  if (last.body === '' || (line.kind === 'code' && choices.some(({ length }) => length > 1))) return true;
  const opensQuestion = asksSomething(line) || next?.letter?.index === 0 || /[:：]/.test(line.text);
  const isCutShort =
    /^\s*\p{Ll}/u.test(line.text) || (last.text.length >= FULL_LINE && !/^\s*\p{Lu}/u.test(line.text));
  return !line.afterBlank && !opensQuestion && isCutShort && !/[.。!]$/.test(last.text);
}

/**
 * Collects choices from `start`, for as long as `joins` accepts the next one. Plain lines between two choices are added
 * to the earlier one.
 */
function groupFrom(
  lines: DocumentLine[],
  start: number,
  joins: (line: DocumentLine, choices: DocumentLine[], between: DocumentLine[]) => boolean,
): Omit<ChoiceGroup, 'isLettered'> {
  const choices: ChoiceGroup['choices'] = [];
  let end = start;
  for (let index = start; index - end <= MOST_LINES_OF_CODE && choices.length <= 4 * MOST_CHOICES; index++) {
    const line = lines[index];
    if (!line) break;
    if (isPlain(line)) continue;
    const between = lines.slice(end, index);
    if (
      index > start &&
      !joins(
        line,
        choices.map(([first]) => first),
        between,
      )
    )
      break;
    choices.at(-1)?.push(...between);
    choices.push([line]);
    end = index + 1;
  }
  const last: DocumentLine[] = choices.at(-1) ?? [];
  for (
    let line = lines[end];
    line && last.length <= MOST_LINES_OF_CODE && continuesLastChoice(choices, line, lines[end + 1]);
    line = lines[++end]
  )
    last.push(line);
  return { choices, start, end };
}

const isWrapped = (between: DocumentLine[]): boolean =>
  between.every(({ kind }) => kind === 'code') ||
  (between.length <= MOST_WRAPPED && !between.some(({ afterBlank }) => afterBlank));

function joinsLetters(line: DocumentLine, choices: DocumentLine[], between: DocumentLine[]): boolean {
  const indexes = choices.map(({ letter }) => letter?.index ?? 0);
  const [index, first] = [line.letter?.index ?? -1, choices[0] ?? line];
  if (index < 0 || indexes.includes(index) || Math.abs(index - Math.max(...indexes)) > LARGEST_LETTER_JUMP)
    return false;
  const isNext = index === (indexes.at(-1) ?? 0) + 1;
  return isNext || (isSameCase(line, first) && (between.length === 0 || (index > 0 && isWrapped(between))));
}

function letteredGroupAt(lines: DocumentLine[], start: number): ChoiceGroup | undefined {
  const line = lines[start];
  // A line such as "E. coli is a what?" is a question, and not choice E.
  if (!line?.letter || (line.letter.index > 0 && (start === 0 || asksSomething(line)))) return undefined;
  const group = groupFrom(lines, start, joinsLetters);
  const hasFirst = group.choices.some(([{ letter }]) => letter?.index === 0);
  // Word may continue the lettering from the previous question, so an automatic list need not start at A.
  return hasFirst || line.kind === 'list item' ? { ...group, isLettered: true } : undefined;
}

function unletteredGroupAt(
  lines: DocumentLine[],
  start: number,
  isItem: (line: DocumentLine) => boolean,
): ChoiceGroup | undefined {
  const first = lines[start];
  const fits = (line: DocumentLine): boolean =>
    isItem(line) && line.key === undefined && line.explanation === undefined;
  if (!first || !fits(first)) return undefined;
  // There are no letters to show where this list ends. So a line between two items must clearly continue the earlier
  // one.
  const isPartOfItem = (line: DocumentLine): boolean =>
    line.kind === 'code' || line.level > first.level || /^\p{Ll}/u.test(line.text);
  const joins = (line: DocumentLine, _: DocumentLine[], between: DocumentLine[]): boolean =>
    fits(line) && line.level === first.level && isWrapped(between) && between.every(isPartOfItem);
  return { ...groupFrom(lines, start, joins), isLettered: false };
}

/**
 * Finds choices that have no label or bullet. They must come directly after a line that ends in a question mark or has
 * a gap to fill.
 */
function bareGroupAt(lines: DocumentLine[], start: number): ChoiceGroup | undefined {
  if (!/[?？؟]$|___/.test(lines[start - 1]?.text ?? '')) return undefined;
  const next = lines.slice(start, start + MOST_CHOICES + 1);
  const isBare = (line: DocumentLine, at: number): boolean =>
    isPlain(line) && !asksSomething(line) && (at === 0 || !line.afterBlank);
  const end = [...next.map(isBare), false].indexOf(false);
  const choices = next.slice(0, end);
  const areChoices =
    end <= MOST_CHOICES &&
    choices.every(
      (line) => !looksLikeCode(line) && !isBlankToFill(line.text) && line.text.length <= LONGEST_BARE_CHOICE,
    );
  return areChoices
    ? { choices: choices.map((line) => [line]), start, end: start + end, isLettered: false }
    : undefined;
}

type Finder = (lines: DocumentLine[], start: number) => ChoiceGroup | undefined;

const FINDERS: Finder[] = [
  (lines, start) =>
    letteredGroupAt(lines, start) ?? unletteredGroupAt(lines, start, (line) => hasBox(line) && !line.letter),
  (lines, start) =>
    unletteredGroupAt(lines, start, ({ itemNumber }) => itemNumber !== undefined) ??
    unletteredGroupAt(lines, start, ({ marker, itemNumber }) => marker !== '' && itemNumber === undefined),
  bareGroupAt,
];

/** Finds the groups of choices in a section. If `isNumbered`, the first line is the question's own, and is skipped. */
export function groupsIn(lines: DocumentLine[], isNumbered: boolean): ChoiceGroup[] {
  // Lettered lines after the key only explain each choice. If a finder finds nothing but those, the next finder is
  // tried.
  const firstKey = isNumbered ? lines.findIndex(({ key }) => key) : -1;
  for (const find of FINDERS) {
    const groups: ChoiceGroup[] = [];
    for (let start = isNumbered ? 1 : 0; start < lines.length;) {
      const group = find(lines, start);
      if (group && group.choices.length > 1) groups.push(group);
      start = Math.max(start + 1, groups.at(-1)?.end ?? 0);
    }
    if (groups.some(({ start }) => firstKey < 0 || start <= firstKey + 1)) return groups;
  }
  return [];
}
