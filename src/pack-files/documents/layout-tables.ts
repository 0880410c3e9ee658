// Reads a table that only arranges things on the page, as lines in the order in which a person would read them.

import { isOnlyPicture, joined, plainTextOf, type Paragraph } from '../markup/document';
import { hasQuestionMark } from '../question-marks';
import { withCaptions } from './captions';
import { lineOf } from './line';

const LONE_LABEL = /^(?:(?:q\s?)?\d{1,5}|\p{L})[.)]?$/iu;
const ONLY_LETTERS = /^(?:A B C(?: D)?|A[.)] B[.)](?: C[.)])?(?: D[.)])?|C[.)] D[.)])$/i;

export const textOf = (cell: Paragraph[]): string => plainTextOf(cell).text;

export function opensQuestion(paragraph: Paragraph): boolean {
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

/**
 * Questions may stand side by side, with their pictures in the row above or below. This joins the cells of each such
 * question into one. Any other table is returned as it is.
 */
function withColumnsJoined(rows: Paragraph[][][]): Paragraph[][][] {
  const isOfPictures = (cells: Paragraph[][] = []): boolean =>
    cells.some(({ length }) => length > 0) && cells.every((cell) => cell.every(isOnlyPicture));
  const isOfQuestions = (cells: Paragraph[][] = []): boolean =>
    cells.some((cell) => cell.some(opensQuestion));
  const isSideBySide = (cells: Paragraph[][]): boolean =>
    cells.filter((cell) => cell.some(opensQuestion)).length > 1;
  if (!rows.some(isOfPictures) || !rows.some(isSideBySide)) return rows;
  const [picturesComeFirst, joinedRows]: [boolean, Paragraph[][][]] = [isOfPictures(rows[0]), []];
  for (const [index, cells] of rows.entries()) {
    const isUnderPictures = picturesComeFirst && isOfPictures(rows[index - 1]);
    const startsQuestions =
      (picturesComeFirst && isOfPictures(cells)) || (isOfQuestions(cells) && !isUnderPictures);
    if (index === 0 || startsQuestions) joinedRows.push([]);
    const row = joinedRows.at(-1) ?? [];
    for (const [column, cell] of cells.entries()) for (const line of cell) (row[column] ??= []).push(line);
  }
  return joinedRows;
}

export function linesOfLayout(rows: Paragraph[][][]): Paragraph[] {
  const lines = withColumnsJoined(rows.map((cells) => cells.map(withCaptions))).flatMap((cells) => {
    const filled = cells.filter(({ length }) => length > 0).map((cell) => withOwnPicture(withCaptions(cell)));
    return linesOfLayoutRow(withPictureCellPlaced(filled));
  });
  return withCaptions(lines);
}
