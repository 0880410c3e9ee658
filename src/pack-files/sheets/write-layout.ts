// Lays a pack out in our own spreadsheet layout: a title row, an order row, a header, and a row for each question.
// own-layout.ts reads it back.

import {
  itemsOf,
  letterAt,
  MOST_WRONG_ANSWERS,
  type Pack,
  type PackQuestion,
} from '../../engine/questions/packs/pack';
import * as own from './own-headings';
import { cellOfThings } from './stated-kinds';
import { PICTURE_COLUMN_WIDTH } from './write-pictures';
import type { SheetToWrite } from './write-xlsx';

const HEADER_ROW = 3;
const USUAL_WIDTH = 18;
const PROSE_WIDTH = 50;

type Cells = Partial<Record<string, string>>;
type PictureBytes = ReadonlyMap<string, Uint8Array>;

function answerCellsOf(question: PackQuestion): Cells {
  const { kind, right, wrong, rightPlace, unit, tolerance } = question;
  if (kind === 'order') return { [own.RIGHT]: cellOfThings(itemsOf(question)) };
  if (kind === 'number') return { [own.RIGHT]: right, [own.UNIT]: unit, [own.TOLERANCE]: tolerance };
  return {
    [own.RIGHT]: right,
    ...Object.fromEntries(own.WRONG.map((heading, index) => [heading, wrong[index]])),
    [own.PLACE]: rightPlace === undefined ? '' : letterAt(rightPlace),
  };
}

/** A question whose picture cannot go with it is marked as needing one, so that it is not played without. */
function pictureCellOf({ picture, needsPicture }: PackQuestion, bytes: PictureBytes): string {
  if (needsPicture || (picture && !bytes.has(picture.file))) return own.NEEDED;
  return needsPicture === false ? own.NOT_NEEDED : '';
}

const cellsOf = (question: PackQuestion, bytes: PictureBytes): Cells => ({
  [own.QUESTION]: question.text,
  ...answerCellsOf(question),
  [own.EXPLANATION]: question.explanation,
  [own.DIFFICULTY]: question.difficulty,
  [own.KIND]: question.kind ?? 'choice',
  [own.PICTURE]: pictureCellOf(question, bytes),
});

function headingsFor(questions: PackQuestion[], showsPictures: boolean): string[] {
  // The last column of wrong answers is needed only by a question with eight choices and no right answer.
  const needsAll = questions.some(({ wrong }) => wrong.length > MOST_WRONG_ANSWERS);
  const wrong = needsAll ? own.WRONG : own.WRONG.slice(0, MOST_WRONG_ANSWERS);
  const answers = [own.RIGHT, ...wrong, own.EXPLANATION, own.DIFFICULTY, own.PLACE];
  const isPlain = ({ kind, picture, needsPicture }: PackQuestion): boolean =>
    !kind && !picture && needsPicture === undefined;
  if (questions.length > 0 && questions.every(isPlain)) return [own.QUESTION, ...answers];
  const more = [...answers, own.KIND, own.UNIT, own.TOLERANCE];
  // Pictures stand beside their questions, where they can be seen without scrolling.
  return showsPictures ? [own.QUESTION, own.PICTURE, ...more] : [own.QUESTION, ...more, own.PICTURE];
}

/** `bytes` holds the pictures that the file will carry. `asCell` escapes a text for the file's format. */
export function sheetOfPack(
  { title, order, questions }: Pack,
  bytes: PictureBytes,
  asCell: (text: string) => string,
): SheetToWrite {
  const placed = questions.flatMap(({ picture }, index) => {
    const data = picture && bytes.get(picture.file);
    return data ? [{ ...picture, bytes: data, row: HEADER_ROW + index }] : [];
  });
  const headings = headingsFor(questions, placed.length > 0);
  const rows = questions.map((question) => {
    const cells = cellsOf(question, bytes);
    return headings.map((heading) => asCell(cells[heading] ?? ''));
  });
  const widthOf = (heading: string): number => {
    if (heading === own.PICTURE) return PICTURE_COLUMN_WIDTH;
    return [own.QUESTION, own.EXPLANATION].includes(heading) ? PROSE_WIDTH : USUAL_WIDTH;
  };
  return {
    name: 'Questions',
    rows: [[own.TITLE, asCell(title)], [own.ORDER, order], headings, ...rows],
    headerRow: HEADER_ROW,
    widths: headings.map(widthOf),
    pictures: placed.map((picture) => ({ ...picture, column: headings.indexOf(own.PICTURE) })),
    ...(headings.includes(own.KIND) && { menu: { column: headings.indexOf(own.KIND), values: own.KINDS } }),
  };
}
