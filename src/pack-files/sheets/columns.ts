// A row's question, key and choices, once each column has a role.

import {
  isSameLetter,
  labelled,
  letterAt,
  letterOf,
  lettersIn,
  splitAtLabels,
  type Letter,
} from '../letters';
import { markingOf, type Marking } from '../marks';
import type { ColumnRole } from '../reading';
import { splitterFor } from './choice-list';
import type { Header } from './header';
import { headingOf } from './headings';
import { cellAt, shareOf, type Row } from './sheet';

/** A role for each column. One whose role is not known yet has none. */
export type Roles = (ColumnRole | undefined)[];

export interface Keyed {
  text: string;
  key: string;
  /** Without their labels and ticks, and with the blanks left where they are. */
  choices: string[];
  marking: Marking;
  /** The letter of each choice: its own, or else its heading's, or else the one for its place. */
  letters: Letter[];
  /** Only where each choice has a key column of its own: those that say yes. */
  flagged?: number[];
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

const unstarred = (choice: string): string => choice.replace(/^\* ?/, '');

/** The letters of a row's choices, if each has its own, as `a) Robin` does, and they are the first few in some order. */
function ownLettersOf(written: string[]): Letter[] | undefined {
  const labels = written.filter(Boolean).map((choice) => labelled(unstarred(choice)));
  const indexes = new Set(
    labels.map((label) => (label?.text && label.index < written.length ? label.index : -1)),
  );
  if (labels.length < 2 || indexes.has(-1) || indexes.size < labels.length || !indexes.has(0))
    return undefined;
  return written.map((choice) => labelled(unstarred(choice)) ?? { index: -1, alphabet: 0 });
}

/** A star before the label stays, as the mark that it is. */
const withoutLabel = (choice: string): string =>
  (choice.startsWith('*') ? '*' : '') + (labelled(unstarred(choice))?.text ?? '');

/** The alphabet that keys count in, where choices have no letters: Latin, unless the keys are plainly in another. */
function alphabetOfKeys(keys: string[]): number {
  const letters = keys.flatMap((key) => (key.length === 1 ? lettersIn(key) : []));
  // Cyrillic В and С are also typed for Latin B and C, so it takes a Б or a Г to show that alphabet.
  return (
    letters.find(({ alphabet, index }) => alphabet > 0 && (alphabet > 1 || index % 2 === 1))?.alphabet ?? 0
  );
}

export function keyedRows(rows: Row[], roles: Roles, header?: Header): Keyed[] {
  const [questionColumn, keyColumns] = [roles.indexOf('question'), columnsWith(roles, 'key')];
  const columns = choiceColumnsOf(roles).map((column) => ({
    column,
    split: roles[column] === 'choice-list' ? splitterFor(cellsIn(rows, column)) : (cell: string) => [cell],
  }));
  const areInQuestions = hasChoicesInQuestions(rows, roles);
  const [firstHeading] = columns.map(({ column }) =>
    letterOf(headingOf(header?.row.cells[column] ?? '').label ?? ''),
  );
  const keyAlphabet = alphabetOfKeys(cellsIn(rows, keyColumns[0] ?? -1));
  const alphabet = keyAlphabet || (firstHeading?.alphabet ?? 0);

  return rows.map((row) => {
    const question = cellAt(row, questionColumn);
    const parts = areInQuestions ? splitAtLabels(question) : [];
    const [text = '', ...inQuestion] = parts.length > 2 ? parts : [question];
    const cells = [...inQuestion, ...columns.flatMap(({ column, split }) => split(cellAt(row, column)))];
    const cellLetters = ownLettersOf(cells);
    // Choices with letters of their own go in the order of those letters, which others may refer to.
    const order = [...cells.keys()];
    if (cellLetters && keyColumns.length < 2)
      order.sort((a, b) => (cellLetters[a]?.index ?? 0) - (cellLetters[b]?.index ?? 0));
    const written = order.map((at) => cells[at] ?? '');
    const own = cellLetters && order.flatMap((at) => cellLetters[at] ?? []);
    const styles =
      cells.length === columns.length ? order.map((at) => row.styles?.[columns[at]?.column ?? -1] ?? []) : [];
    const marking = markingOf(own ? written.map(withoutLabel) : written, styles);
    const letters = own ?? written.map((_, index) => ({ index, alphabet }));
    const keyed = { text, choices: marking.choices, marking, letters };
    if (keyColumns.length > 1) {
      const flagged = keyColumns.flatMap((column, place) => (isYes(cellAt(row, column)) ? [place] : []));
      return { ...keyed, key: flagged.map(letterAt).join(', '), flagged };
    }
    const key = cellAt(row, keyColumns[0] ?? -1);
    return { ...keyed, key: written.includes(key) ? key : unquoted(key) };
  });
}

export const placeOfLetter = ({ letters }: Pick<Keyed, 'letters'>, letter: Letter): number =>
  letters.findIndex((own) => isSameLetter(own, letter));

export const canBeJudged = ({ key, choices }: Keyed): boolean => key !== '' && choices.some(Boolean);
