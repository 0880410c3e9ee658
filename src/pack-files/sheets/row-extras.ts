// Reads what a row may hold besides multiple choice: a number, an order, and pictures.

import { ok, refuse, type Result } from '../../engine/result';
import { message, type Message } from '../../messages/message';
import type { Answers, DraftQuestion } from '../draft';
import { descriptionAmong } from '../markup/pictures';
import { bytesOfDataUri, questionPicturesOf } from '../pictures/found-picture';
import { hasQuestionMark } from '../question-marks';
import type { ColumnRole } from '../reading';
import { columnsWith, type ParsedRow, type Roles } from './columns';
import { placesNamedByKey } from './keys';
import { cellAt, type Row } from './sheet';
import { kindNamed, orderedByKey, thingsInCell } from './stated-kinds';

export const kindOfRow = (row: Row, roles: Roles): Answers['kind'] =>
  kindNamed(cellAt(row, roles.indexOf('type')));

/** Whether a row is an order. A "type" of Ordering may also be the topic of a question with one right choice. */
export function isOrder(row: Row, own: ParsedRow, roles: Roles): boolean {
  if (kindOfRow(row, roles) !== 'order') return false;
  if (row.things || !own.choices.some(Boolean)) return true;
  const ownAnswer = cellAt(row, roles.indexOf('right'));
  if (ownAnswer) return !hasQuestionMark(own.text) || orderedByKey(own.choices, ownAnswer) !== undefined;
  const namesOne = (['text', 'letter', 'position', 'position-from-0'] as const).some(
    (kind) => placesNamedByKey(own, kind).length === 1,
  );
  return !namesOne && own.marking.ticked.length === 0;
}

/** An order's things are listed in their right order, unless a key gives another. */
function orderOf(row: Row, own: ParsedRow, ownAnswer: string): Result<Answers, Message> {
  const [listed, key] = [row.things ?? own.choices, ownAnswer || own.key];
  const inOrder = (choices: string[]): Result<Answers, Message> => ok({ kind: 'order', choices, right: [] });
  if (!listed.some(Boolean)) return inOrder(thingsInCell(key));
  const things = key ? orderedByKey(listed, key) : listed;
  if (things) return inOrder(things);
  const isFirstThing =
    ownAnswer !== '' && !row.things && !listed.includes(ownAnswer) && thingsInCell(key).length === 1;
  return isFirstThing ? inOrder([ownAnswer, ...listed]) : refuse(message('packSkip.keyFitsNothing', { key }));
}

/** The answer of a row whose type is a number or an order. It is undefined for any other row. */
export function statedAnswersOf(
  row: Row,
  own: ParsedRow,
  roles: Roles,
): Result<Answers, Message> | undefined {
  const ownAnswer = cellAt(row, roles.indexOf('right'));
  if (isOrder(row, own, roles)) return orderOf(row, own, ownAnswer);
  if (kindOfRow(row, roles) !== 'number') return undefined;
  // With several choices, a "type" of Number is the question's topic.
  const filled = own.choices.filter(Boolean);
  if (filled.length > (ownAnswer ? 0 : 1)) return undefined;
  return ok({ kind: 'number', choices: [ownAnswer || (filled[0] ?? own.key)], right: [0] });
}

export function picturesOfRow(row: Row, roles: ColumnRole[]): Partial<DraftQuestion> {
  const { pictures = [] } = row;
  if (pictures.length === 0 && !roles.includes('picture')) return {};
  // One picture over the choices is the question's own, since people drop a picture wherever there is room.
  const overChoices = pictures.filter(
    ({ column }) => roles[column] === 'choice' || roles[column] === 'right',
  );
  const inChoices = new Set(overChoices.map(({ column }) => column)).size > 1 ? overChoices : [];
  const inExplanation = pictures.filter(({ column }) => roles[column] === 'explanation');
  const placed = pictures.filter((each) => !inChoices.includes(each) && !inExplanation.includes(each));
  const named = columnsWith(roles, 'picture')
    .map((column) => cellAt(row, column))
    .filter((cell) => /[./]|^true$/.test(cell) && !/^n\/a$/i.test(cell))
    .map(bytesOfDataUri)
    .map((bytes) => bytes && { bytes, alt: '' });
  return {
    ...questionPicturesOf(
      placed.length > 0
        ? placed.map(({ picture }) => picture && { ...picture, alt: descriptionAmong(picture.alt) })
        : named,
    ),
    hasPictureInChoices: inChoices.length > 0,
    hasPictureInExplanation: inExplanation.length > 0,
  };
}
