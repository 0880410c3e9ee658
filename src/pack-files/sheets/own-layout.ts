// Reads Primetime's own spreadsheet layout, which write-layout.ts writes. A pack that is exported and then imported must
// come back the same, so nothing that Primetime wrote is guessed at.

import { MOST_TO_ORDER } from '../../engine/questions/kinds/order';
import { letterOf } from '../../engine/questions/packs/alphabets';
import { hasAnswer, type PackQuestion } from '../../engine/questions/packs/pack';
import { packQuestionOf } from '../../engine/questions/packs/ticking';
import { message } from '../../messages/message';
import { difficultyNamed } from '../difficulty';
import { PictureCollector, questionPicturesOf } from '../pictures/found-picture';
import { mentionsPicture } from '../pictures/mentions-picture';
import type { Candidate, Note, Reading } from '../reading';
import { unescaped, unguarded } from './cell-escaping';
import {
  DIFFICULTY,
  EXPLANATION,
  KIND,
  NEEDED,
  NOT_NEEDED,
  ORDER,
  PICTURE,
  PLACE,
  QUESTION,
  RIGHT,
  TITLE,
  TOLERANCE,
  UNIT,
  WRONG,
} from './own-headings';
import { questionReaderFor, type OwnRow } from './own-kinds';
import { faultIn, isFilled, loosePictureNotes, placeOfRow, type Row, type Sheet } from './sheet';
import { kindNamed } from './stated-kinds';

const ROWS_SEARCHED = 20;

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

/** The fields that the columns from Kind onwards give. A right answer with arrows in it is an order, if no kind is given. */
function kindIn(
  cellUnder: (heading: string) => string,
  { right, wrong }: PackQuestion,
): Partial<PackQuestion> {
  const [written, unit, tolerance] = [cellUnder(KIND).trim(), cellUnder(UNIT), cellUnder(TOLERANCE)];
  const looksLikeOrder = wrong.length === 0 && right.split('→').length > 2;
  const kind = written === '' && looksLikeOrder ? 'order' : kindNamed(written);
  return { ...(kind && { kind }), ...(unit && { unit }), ...(tolerance && { tolerance }) };
}

/** `written` is the row's Picture cell. Any words there but our own, such as a link, stand for a picture. */
function pictureFieldsOf(
  { row, question, isKindOpen }: OwnRow,
  written: string,
  pictures: PictureCollector,
): Partial<Candidate> {
  const placed = questionPicturesOf(row.pictures?.map(({ picture }) => picture) ?? []);
  if (written === NOT_NEEDED) return { needsPicture: false, ...pictures.add(placed) };
  const isWanted = written !== '' || (isKindOpen && mentionsPicture(question.text));
  return {
    ...(written === NEEDED && { needsPicture: true }),
    ...pictures.add({ hasPicture: isWanted, ...placed }),
  };
}

/**
 * Reads a sheet in our own layout exactly, without the tidying that other sheets get. It returns undefined for any
 * other sheet.
 */
export function readOwnLayout(
  sheet: Sheet,
): Pick<Reading, 'title' | 'order' | 'items' | 'pictures'> | undefined {
  const { rows, separator } = sheet;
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
  const hasKinds = headings.includes(KIND);
  const ownRows = rows.slice(headerAt + 1).map((row): OwnRow => {
    const cellUnder = (heading: string): string => textAt(row, headings.indexOf(heading));
    const question = questionIn(cellUnder);
    return hasKinds
      ? {
          row,
          question: { ...question, ...kindIn(cellUnder, question) },
          isKindOpen: !isFilled(cellUnder(KIND)),
        }
      : { row, question, isKindOpen: false };
  });
  const [listedIn, pictures] = [questionReaderFor(ownRows), new PictureCollector()];
  const items = ownRows.map((own): Candidate | Note => {
    const [where, { text }] = [placeOfRow(own.row), own.question];
    const fault = faultIn(own.row, (column) => column < headings.length);
    if (fault) return { where, text, reason: fault };
    const listed = listedIn(own);
    if (listed.kind === 'order' && listed.choices.length > MOST_TO_ORDER)
      return { where, text, reason: message('packSkip.orderSize') };
    const picture = pictureFieldsOf(
      own,
      textAt(own.row, headings.indexOf(PICTURE)).trim().toLowerCase(),
      pictures,
    );
    const lacksAnswer = listed.kind ? !hasAnswer(packQuestionOf(listed)) : listed.choices.length === 0;
    const flag =
      !isFilled(text) || lacksAnswer ? message('packFlag.unfinished') : (listed.flag ?? picture.flag);
    return { where, ...listed, ...picture, ...(flag && { flag }) };
  });
  const loose = loosePictureNotes(sheet, header.number);
  return { title: valueOf(TITLE), order, items: [...items, ...loose], ...pictures.collected };
}
