// Decides what a table in a document is for. It may hold questions, hold their keys, lay out some choices, or give
// facts that a question refers to.

import { isOnlyPicture, styleNamesOver, type Paragraph, type DocumentTable } from '../markup/document';
import { hasQuestionMark } from '../question-marks';
import { findHeader } from '../sheets/header';
import { isFilled, MOST_COLUMNS, shareOf, type CellPicture, type Row } from '../sheets/sheet';
import { withCaptions } from './captions';
import { horizontalEntries, keyLinesOf, LONE_NUMBER } from './key-tables';
import { linesOfLayout, opensQuestion, textOf } from './layout-tables';
import { lineOf } from './line';
import { afterKeysHeading } from './phrases';

const ROWS_SAMPLED = 40;

/** A row cannot carry a flag for its picture. So if one is cropped, drawn on or adrift, the row is marked as needing it. */
function picturesOfCells(cells: Paragraph[][]): CellPicture[] {
  const found = cells.flatMap((cell, column) =>
    cell.flatMap(({ pictures }) => pictures.map((picture) => ({ ...picture, column }))),
  );
  const areWhole = found.every(({ bytes, isAltered, float }) => bytes && !isAltered && float !== 'far');
  return found.map(({ column, bytes, alt, caption = '' }) => ({
    column,
    picture: areWhole && bytes ? { bytes, alt: alt || caption } : undefined,
  }));
}

/** Converts the rows of some tables, one table after another, to the rows of a sheet. */
export function rowsOfTables(tables: DocumentTable[]): Row[] {
  const stylesOf = ([first]: Paragraph[]): string[] =>
    first ? styleNamesOver(first, lineOf(first).bodyAt, first.text.length) : [];
  return tables
    .flatMap(({ rows }) => rows)
    .map((all, index): Row => {
      const cells = all.slice(0, MOST_COLUMNS).map(withCaptions);
      return {
        number: index + 1,
        cells: cells.map(textOf),
        styles: cells.map(stylesOf),
        pictures: picturesOfCells(cells),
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

const isLabelled = (paragraph: Paragraph): boolean => {
  const { letter, marker, key } = lineOf(paragraph);
  return letter !== undefined || marker !== '' || key !== undefined;
};

/** Converts a table that holds no questions into lines. A table of facts becomes one line for each row. */
export function linesOfTable(table: DocumentTable, above: Paragraph | undefined): Paragraph[] {
  const keys = keyLinesOf(table, afterKeysHeading(above?.text ?? '') === '');
  if (keys.length > 0) return keys.map((line, at) => (at === 0 ? { ...line, afterBlank: true } : line));
  // A cell that is merged downwards appears in each of its rows, so the repeats are dropped.
  const rows = table.rows.map((cells, row) =>
    cells.map((cell, column) => (cell === table.rows[row - 1]?.[column] ? [] : cell)),
  );
  const laidOut = linesOfLayout(rows);
  const placesPictures =
    laidOut.some(({ pictures }) => pictures.length > 0) &&
    (laidOut.every(isOnlyPicture) ||
      laidOut.some(opensQuestion) ||
      rows.every((cells) => cells.map(withCaptions).filter(textOf).length < 2));
  const isLayout =
    placesPictures ||
    laidOut.filter(isLabelled).length > 1 ||
    shareOf(laidOut, (line) => lineOf(line).itemNumber !== undefined) === 1;
  if (isLayout) return laidOut;
  return table.rows.flatMap((cells) => {
    const [first] = cells.flat();
    const pictures = cells.flat().flatMap((paragraph) => paragraph.pictures);
    return first
      ? { ...first, text: cells.map(textOf).join(' | '), runs: [], kind: 'code' as const, pictures }
      : [];
  });
}
