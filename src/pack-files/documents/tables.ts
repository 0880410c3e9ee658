// Decides what a table in a document is for. It may hold questions, hold their keys, lay out some choices, or give
// facts that a question refers to.

import {
  isOnlyPicture,
  joined,
  styleNamesOver,
  plainTextOf,
  type Paragraph,
  type DocumentTable,
} from '../markup/document';
import { hasQuestionMark } from '../question-marks';
import { findHeader } from '../sheets/header';
import { isFilled, MOST_COLUMNS, shareOf, type CellPicture, type Row } from '../sheets/sheet';
import { withCaptions } from './captions';
import { horizontalEntries, keyLinesOf, LONE_NUMBER } from './key-tables';
import { lineOf } from './line';
import { afterKeysHeading } from './phrases';

const ROWS_SAMPLED = 40;
const LONE_LABEL = /^(?:(?:q\s?)?\d{1,5}|\p{L})[.)]?$/iu;
const ONLY_LETTERS = /^(?:A B C(?: D)?|A[.)] B[.)](?: C[.)])?(?: D[.)])?|C[.)] D[.)])$/i;

const textOf = (cell: Paragraph[]): string => plainTextOf(cell).text;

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

function opensQuestion(paragraph: Paragraph): boolean {
  const { itemNumber, body } = lineOf(paragraph);
  return hasQuestionMark(body) || (itemNumber !== undefined && body !== '');
}

/** A cell that holds one question and one picture shows that they belong together, wherever in it the picture is. */
function withOwnPicture(cell: Paragraph[]): Paragraph[] {
  const [picture, another] = cell.filter(isOnlyPicture);
  const [question, second] = picture && !another ? cell.filter(opensQuestion) : [];
  if (!picture || !question || second) return cell;
  return cell.flatMap((line) =>
    line === picture ? [] : line === question ? joined(line, picture, '') : line,
  );
}

/**
 * A row's only cell of pictures stands beside its text, and not before or after it. So the pictures go into the row's one
 * question. If the row has only choices, they go above those.
 */
function withPictureCellPlaced(cells: Paragraph[][]): Paragraph[][] {
  const [own, ...more] = cells.filter((cell) => cell.every(isOnlyPicture));
  if (!own || more.length > 0) return cells;
  const others = cells.filter((cell) => cell !== own);
  const lines = linesOfLayoutRow(others);
  const numbered = lines.filter((line) => lineOf(line).itemNumber !== undefined);
  const [question, second] = numbered.length > 0 ? numbered : lines.filter(opensQuestion);
  if (question && !second)
    return [
      lines.map((line) =>
        line === question ? { ...line, pictures: [line, ...own].flatMap(({ pictures }) => pictures) } : line,
      ),
    ];
  const [first] = lines;
  const areChoices = !question && first && lines.filter((line) => lineOf(line).letter).length > 1;
  return areChoices ? [own.map((each) => ({ ...each, number: first.number - 1 })), ...others] : cells;
}

/** A cell that holds only a number or a letter is the label of the cell after it. */
function linesOfLayoutRow(filled: Paragraph[][]): Paragraph[] {
  const withStop = (label: Paragraph): Paragraph => ({
    ...label,
    text: label.text.replace(/(?<![.)])$/, '.'),
  });
  // A row of letters alone labels the pictures above it.
  if (ONLY_LETTERS.test(filled.map(textOf).join(' '))) return filled.flat().map(withStop);
  const lines: Paragraph[] = [];
  for (let at = 0; at < filled.length; at++) {
    const [cell = [], [next, ...rest] = []] = [filled[at], filled[at + 1]];
    const [label] = cell;
    if (label && next && LONE_LABEL.test(textOf(cell))) {
      lines.push(joined(withStop(label), next, ' '), ...rest);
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
export function linesOfTable(table: DocumentTable, above: Paragraph | undefined): Paragraph[] {
  const keys = keyLinesOf(table, afterKeysHeading(above?.text ?? '') === '');
  if (keys.length > 0) return keys.map((line, at) => (at === 0 ? { ...line, afterBlank: true } : line));
  // A cell that is merged downwards appears in each of its rows, so the repeats are dropped.
  const rows = table.rows.map((cells, row) =>
    cells
      .filter((cell, column) => cell.length > 0 && cell !== table.rows[row - 1]?.[column])
      .map((cell) => withOwnPicture(withCaptions(cell))),
  );
  const laidOut = withCaptions(rows.map(withPictureCellPlaced).flatMap(linesOfLayoutRow));
  const placesPictures =
    laidOut.some(({ pictures }) => pictures.length > 0) &&
    (laidOut.every(isOnlyPicture) ||
      laidOut.some(opensQuestion) ||
      rows.every((cells) => cells.filter(textOf).length < 2));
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
