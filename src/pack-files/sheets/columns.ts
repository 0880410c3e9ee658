// Extracts each row's question, key and choices, given a role for each column.

import { type LabelLetter, letterOf } from '../../engine/questions/packs/alphabets';
import { letterAt } from '../../engine/questions/packs/pack';
import { isSameLetter, parseLabel, lettersOfKey, splitAtLabels } from '../letters';
import { markingOf, type Marking } from '../marks';
import type { ColumnRole } from '../reading';
import { splitterFor } from './choice-list';
import type { Header } from './header';
import { parseHeading } from './headings';
import { cellAt, MOST_COLUMNS, shareOf, type Row } from './sheet';

/** The role of each column. It is undefined for a column whose role is not known yet. */
export type Roles = (ColumnRole | undefined)[];

export interface ParsedRow {
  text: string;
  key: string;
  /** The choices without their labels and ticks. Blank ones stay in place, because a key counts them. */
  choices: string[];
  marking: Marking;
  /** The letter of each choice. It comes from the choice's own label if it has one, and otherwise from its position. */
  letters: LabelLetter[];
  /** Set only if each choice has its own yes-or-no column. It lists the choices whose column says yes. */
  yesPlaces?: number[];
}

const YES =
  /^(true|t|1|x|y|yes|s[ií]|ja|oui|right|correct[ao]?|verdadero|wahr|vrai|[*+✓✔✅√是对對]|正[确確])\ufe0f?$/i;
const NO = /^(false|f|0|n|no|nein|non|wrong|incorrect[ao]?|falso|falsch|faux|[-✗✘❌×否错錯]|[错錯][误誤])$/i;

export const isYes = (cell: string): boolean => YES.test(cell);
export const isYesOrNo = (cell: string): boolean => YES.test(cell) || NO.test(cell);

export const columnsWith = <T>(values: T[], ...wanted: T[]): number[] =>
  values.flatMap((value, column) => (wanted.includes(value) ? [column] : []));

export const choiceColumnsOf = (roles: Roles): number[] => columnsWith(roles, 'choice', 'choice-list');

export const cellsIn = (rows: Row[], column: number): string[] => rows.map((row) => cellAt(row, column));

export const filledCellsIn = (rows: Row[], column: number): string[] => cellsIn(rows, column).filter(Boolean);

/** Whether the choices are written in the question's own cell, as in "Who? A. Ants B. Bees". */
export const hasChoicesInQuestions = (rows: Row[], roles: Roles): boolean =>
  choiceColumnsOf(roles).length === 0 &&
  shareOf(filledCellsIn(rows, roles.indexOf('question')), (cell) => splitAtLabels(cell).length > 2) > 0.5;

/** A sheet made from a database may quote its keys as JSON does. */
const unquoted = (key: string): string => /^(?:"([^"]*)"|\["([^"]*)"\])$/.exec(key)?.slice(1).join('') ?? key;

const withoutLeadingStar = (choice: string): string => choice.replace(/^\* ?/, '');

/**
 * Returns the letters of a row's choices if each has its own label, as `a) Robin` does. The letters must be different,
 * and must be the first few of the alphabet, in any order.
 */
function ownLettersOf(written: string[]): LabelLetter[] | undefined {
  if (!parseLabel(withoutLeadingStar(written.find(Boolean) ?? ''))) return undefined;
  const labels = written.filter(Boolean).map((choice) => parseLabel(withoutLeadingStar(choice)));
  const indexes = new Set(
    labels.map((label) => (label?.text && label.index < written.length ? label.index : -1)),
  );
  if (labels.length < 2 || indexes.has(-1) || indexes.size < labels.length || !indexes.has(0))
    return undefined;
  return written.map((choice) => parseLabel(withoutLeadingStar(choice)) ?? { index: -1, alphabet: 0 });
}

/** Removes a choice's label. A star before the label is kept, because it may mark the right answer. */
const withoutLabel = (choice: string): string =>
  (choice.startsWith('*') ? '*' : '') + (parseLabel(withoutLeadingStar(choice))?.text ?? '');

/**
 * The alphabet of the keys, for choices that have no labels. It is Latin unless a key is clearly in another alphabet.
 */
function alphabetOfKeys(keys: string[]): number {
  const letters = keys.flatMap((key) => (key.length === 1 ? lettersOfKey(key) : []));
  // People also type Cyrillic В and С for Latin B and C. So only a letter such as Б or Г shows that the keys are
  // Cyrillic.
  return (
    letters.find(({ alphabet, index }) => alphabet > 0 && (alphabet > 1 || index % 2 === 1))?.alphabet ?? 0
  );
}

/**
 * Reads one row's choices from their cells and those cells' `styles`. `letters` is used if the choices have no labels.
 */
function choicesOf(
  cells: string[],
  styles: string[][],
  letters: LabelLetter[],
  mayReorder: boolean,
): Pick<ParsedRow, 'marking' | 'letters'> {
  const own = ownLettersOf(cells);
  if (!own) return { marking: markingOf(cells, styles), letters: letters.slice(0, cells.length) };
  // Labelled choices are sorted by their letters, because a choice such as "Both A and B" may refer to them.
  const choices = own.map((letter, at) => ({
    letter,
    text: withoutLabel(cells[at] ?? ''),
    style: styles[at] ?? [],
  }));
  if (mayReorder) choices.sort((a, b) => a.letter.index - b.letter.index);
  return {
    marking: markingOf(
      choices.map(({ text }) => text),
      choices.map(({ style }) => style),
    ),
    letters: choices.map(({ letter }) => letter),
  };
}

export function parseRows(rows: Row[], roles: Roles, header?: Header): ParsedRow[] {
  const [questionColumn, keyColumns, columns] = [
    roles.indexOf('question'),
    columnsWith(roles, 'key'),
    choiceColumnsOf(roles),
  ];
  const splitters = columns.map((column) =>
    roles[column] === 'choice-list' ? splitterFor(cellsIn(rows, column)) : undefined,
  );
  const areInQuestions = hasChoicesInQuestions(rows, roles);
  const firstHeading = letterOf(parseHeading(header?.row.cells[columns[0] ?? -1] ?? '').label ?? '');
  const alphabet = alphabetOfKeys(cellsIn(rows, keyColumns[0] ?? -1)) || (firstHeading?.alphabet ?? 0);
  const lettersByPosition = Array.from({ length: MOST_COLUMNS }, (_, index) => ({ index, alphabet }));
  const hasYesNoColumns = keyColumns.length > 1;

  return rows.map((row) => {
    const question = cellAt(row, questionColumn);
    const parts = areInQuestions ? splitAtLabels(question) : [];
    const [text = '', ...cells] = parts.length > 2 ? parts : [question];
    for (const [at, column] of columns.entries())
      cells.push(...(splitters[at]?.(cellAt(row, column)) ?? [cellAt(row, column)]));
    const styles =
      row.styles && cells.length === columns.length
        ? columns.map((column) => row.styles?.[column] ?? [])
        : [];
    const { marking, letters } = choicesOf(cells, styles, lettersByPosition, !hasYesNoColumns);
    const yesPlaces = hasYesNoColumns
      ? [...keyColumns.keys()].filter((at) => isYes(cellAt(row, keyColumns[at] ?? -1)))
      : undefined;
    const written = yesPlaces?.map(letterAt).join(', ') ?? cellAt(row, keyColumns[0] ?? -1);
    const key = cells.includes(written) ? written : unquoted(written);
    return { text, key, choices: marking.choices, marking, letters, yesPlaces };
  });
}

export const placeOfLetter = ({ letters }: Pick<ParsedRow, 'letters'>, letter: LabelLetter): number =>
  letters.findIndex((own) => isSameLetter(own, letter));

export const hasKeyAndChoices = ({ key, choices }: ParsedRow): boolean => key !== '' && choices.some(Boolean);
