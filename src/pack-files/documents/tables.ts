// Decides what a table in a document is for. It may hold questions, hold their keys, lay out some choices, or give
// facts that a question refers to.

import { joined, styleNamesOver, plainTextOf, type Paragraph, type DocumentTable } from '../markup/document';
import { hasQuestionMark } from '../question-marks';
import { findHeader } from '../sheets/header';
import { isFilled, MOST_COLUMNS, shareOf, type Row } from '../sheets/sheet';
import { horizontalEntries, keyLinesOf, LONE_NUMBER } from './key-tables';
import { lineOf } from './line';

const ROWS_SAMPLED = 40;
const LONE_LABEL = /^(?:(?:q\s?)?\d{1,5}|\p{L})[.)]?$/iu;

const textOf = (cell: Paragraph[]): string => plainTextOf(cell).text;

/** Converts the rows of some tables, one table after another, to the rows of a sheet. */
export function rowsOfTables(tables: DocumentTable[]): Row[] {
  const stylesOf = ([first]: Paragraph[]): string[] =>
    first ? styleNamesOver(first, lineOf(first).bodyAt, first.text.length) : [];
  return tables
    .flatMap(({ rows }) => rows)
    .map((all, index): Row => {
      const cells = all.slice(0, MOST_COLUMNS);
      const pictures = cells.flatMap((cell, column) =>
        cell.filter(({ hasPicture }) => hasPicture).map(() => ({ column })),
      );
      return {
        number: index + 1,
        cells: cells.map(textOf),
        styles: cells.map(stylesOf),
        pictures,
      };
    })
    .filter(({ cells }) => cells.some(isFilled));
}

/** Whether a table has a question in each row, with its answers beside it. */
export function holdsQuestions(table: DocumentTable): boolean {
  const sample = { rows: table.rows.slice(0, ROWS_SAMPLED) };
  if (horizontalEntries(sample).length > 1) return false;
  const rows = rowsOfTables([sample]);
  const header = findHeader(rows);
  const question = header?.meanings.lastIndexOf('question') ?? -1;
  const body = rows.filter(({ number }) => number > (header?.row.number ?? 0));
  // A table of keys has only numbers under "Question", and a table of contents has nothing beside its questions.
  const isAnswered = ({ cells }: Row): boolean =>
    !LONE_NUMBER.test(cells[question] ?? '') &&
    cells.slice(Math.min(question, 1)).filter(isFilled).length > 1;
  if (question >= 0) return shareOf(body, isAnswered) > 0.5;
  const asksAndAnswers = ({ cells }: Row): boolean => {
    const asked = cells.findIndex(hasQuestionMark);
    return asked >= 0 && cells.slice(asked + 1).filter(isFilled).length > 1;
  };
  return shareOf(body, asksAndAnswers) > 0.5;
}

/** A cell that holds only a number or a letter is the label of the cell after it. */
function linesOfLayoutRow(cells: Paragraph[][]): Paragraph[] {
  const filled = cells.filter((cell) => cell.length > 0);
  const lines: Paragraph[] = [];
  for (let at = 0; at < filled.length; at++) {
    const [cell = [], [next, ...rest] = []] = [filled[at], filled[at + 1]];
    const [label] = cell;
    if (label && next && LONE_LABEL.test(textOf(cell))) {
      lines.push(joined({ ...label, text: label.text.replace(/(?<![.)])$/, '.') }, next, ' '), ...rest);
      at++;
    } else for (const paragraph of cell) lines.push(paragraph);
  }
  return lines;
}

const isLabelled = (paragraph: Paragraph): boolean => {
  const { letter, marker, key } = lineOf(paragraph);
  return letter !== undefined || marker !== '' || key !== undefined;
};

/** Converts a table that holds no questions into lines. A table of facts becomes one line for each row. */
export function linesOfTable(table: DocumentTable): Paragraph[] {
  const keys = keyLinesOf(table);
  if (keys.length > 0) return keys;
  // A cell that is merged downwards appears in each of its rows, so the repeats are dropped.
  const rows = table.rows.map((cells, row) =>
    cells.map((cell, column) => (cell === table.rows[row - 1]?.[column] ? [] : cell)),
  );
  const laidOut = rows.flatMap(linesOfLayoutRow);
  const isLayout =
    laidOut.filter(isLabelled).length > 1 ||
    shareOf(laidOut, (line) => lineOf(line).itemNumber !== undefined) === 1;
  if (isLayout) return laidOut;
  return table.rows.flatMap((cells) => {
    const [first] = cells.flat();
    return first ? { ...first, text: cells.map(textOf).join(' | '), runs: [], kind: 'code' as const } : [];
  });
}
