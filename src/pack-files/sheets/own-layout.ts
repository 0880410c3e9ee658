// Writes and reads Primetime's own spreadsheet layout: a title row, an order row, a header, and a row for each
// question. A pack that is exported and then imported must come back the same, so nothing here is guessed.

import { letterOf } from '../../engine/questions/packs/alphabets';
import {
  letterAt,
  MOST_CHOICES,
  MOST_WRONG_ANSWERS,
  type Pack,
  type PackQuestion,
} from '../../engine/questions/packs/pack';
import { listedOf } from '../../engine/questions/packs/ticking';
import { message } from '../../messages/message';
import { difficultyNamed } from '../difficulty';
import type { Candidate, Note, Reading } from '../reading';
import { unescaped, unguarded } from './cell-escaping';
import { faultIn, isFilled, placeOfRow, type Row, type Sheet } from './sheet';

// These words are part of the file format, so they are the same in every language of the app.
const TITLE = 'Title';
const ORDER = 'Order';
const QUESTION = 'Question';
const RIGHT = 'Right answer';
const WRONG = Array.from({ length: MOST_CHOICES }, (_, index) => `Wrong answer ${index + 1}`);
const EXPLANATION = 'Explanation';
const DIFFICULTY = 'Difficulty';
const PLACE = 'Fixed place';

export const HEADER_ROW = 3;

const ROWS_SEARCHED = 20;

export const columnWidthsOf = (rows: string[][]): number[] =>
  rows[HEADER_ROW - 1]?.map((heading) => ([QUESTION, EXPLANATION].includes(heading) ? 50 : 18)) ?? [];

export function rowsOfPack({ title, order, questions }: Pack, asCell: (text: string) => string): string[][] {
  // The last column of wrong answers is needed only by a question with eight choices and no right answer.
  const needsAll = questions.some(({ wrong }) => wrong.length > MOST_WRONG_ANSWERS);
  const wrongHeadings = needsAll ? WRONG : WRONG.slice(0, MOST_WRONG_ANSWERS);
  const rows = questions.map(({ text, right, wrong, explanation = '', difficulty = '', rightPlace }) => [
    text,
    right,
    ...wrongHeadings.map((_, index) => wrong[index] ?? ''),
    explanation,
    difficulty,
    rightPlace === undefined ? '' : letterAt(rightPlace),
  ]);
  const headings = [QUESTION, RIGHT, ...wrongHeadings, EXPLANATION, DIFFICULTY, PLACE];
  return [[TITLE, asCell(title)], [ORDER, order], headings, ...rows.map((cells) => cells.map(asCell))];
}

function questionIn(cellUnder: (heading: string) => string): PackQuestion {
  const wrong = WRONG.map(cellUnder).filter(isFilled);
  const explanation = cellUnder(EXPLANATION);
  const difficulty = difficultyNamed(cellUnder(DIFFICULTY).trim());
  const rightPlace = letterOf(cellUnder(PLACE).trim().charAt(0))?.index ?? -1;
  return {
    text: cellUnder(QUESTION),
    right: cellUnder(RIGHT),
    wrong,
    ...(rightPlace >= 0 && rightPlace <= wrong.length && { rightPlace }),
    ...(explanation && { explanation }),
    ...(difficulty && { difficulty }),
  };
}

/**
 * Reads a sheet in our own layout exactly, without the tidying that other sheets get. It returns undefined for any
 * other sheet.
 */
export function readOwnLayout({
  rows,
  separator,
}: Sheet): Pick<Reading, 'title' | 'order' | 'items'> | undefined {
  const headingsOf = (row: Row): string[] => row.cells.map((cell) => cell.trim());
  const headerAt = rows
    .slice(0, ROWS_SEARCHED)
    .findIndex((row) =>
      [QUESTION, RIGHT, WRONG[0] ?? ''].every((heading) => headingsOf(row).includes(heading)),
    );
  const header = rows[headerAt];
  if (!header) return undefined;
  const headings = headingsOf(header);
  const setting = (name: string): Row | undefined =>
    rows.slice(0, headerAt).find((row) => headingsOf(row).includes(name));
  if (!headings.includes(PLACE) && !(setting(TITLE) && setting(ORDER))) return undefined;

  const textAt = (row: Row | undefined, column: number): string => {
    const cell = row?.cells[column] ?? '';
    return unguarded(separator === undefined ? cell : unescaped(cell));
  };
  const valueOf = (name: string): string => {
    const row = setting(name);
    return row ? textAt(row, headingsOf(row).indexOf(name) + 1) : '';
  };
  const order = valueOf(ORDER).trim().toLowerCase() === 'keep' ? 'keep' : 'shuffle';
  const items = rows.slice(headerAt + 1).map((row): Candidate | Note => {
    const question = questionIn((heading) => textAt(row, headings.indexOf(heading)));
    const [where, fault] = [placeOfRow(row), faultIn(row, (column) => column < headings.length)];
    if (fault) return { where, text: question.text, reason: fault };
    const listed = listedOf(question);
    const isUnfinished = !isFilled(question.text) || listed.choices.length === 0;
    return { where, ...listed, ...(isUnfinished && { flag: message('packFlag.unfinished') }) };
  });
  return { title: valueOf(TITLE), order, items };
}
