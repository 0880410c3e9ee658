// Makes a draft of each row of a table, once the roles of its columns and the kind of key have been decided.

import { choicesImpliedBy } from '../../engine/questions/packs/true-false';
import { ok, refuse, type Result } from '../../engine/result';
import { message, type Message } from '../../messages/message';
import { difficultiesOf } from '../difficulty';
import { rightAndWrong, type Answers, type DraftOrNote } from '../draft';
import { answersFrom, trustsWeakMarks, type Evidence } from '../marks';
import type { ColumnRole, KeyKind } from '../reading';
import { cellsIn, type ParsedRow } from './columns';
import { placesNamedByKey } from './keys';
import { kindOfRow, picturesOfRow, statedAnswersOf } from './row-extras';
import { cellAt, faultIn, isNumber, placeOfRow, shareOf, widthOf, type Row } from './sheet';

export interface RowPlan {
  roles: ColumnRole[];
  /** Each row's question, choices and key under those roles. */
  parsedRows: ParsedRow[];
  /** The kind of key. If it is undefined, only a mark on a choice can tick an answer. */
  key?: KeyKind;
  /** Further columns whose headings say that they give the right answer. Each must agree with the key. */
  otherKeys: number[];
  /** The most cells that a row may have. In a text file, a longer row has an unquoted separator inside a cell. */
  width: number;
}

const TYPED = /^(typing|typed|fill([ -]in([ -]the[ -]blanks?)?)?|short[ _-]?answer|填空[题題]?)$/i;
const ESSAY = /^(essay|open[ -]ended|draw|poll|survey|word cloud|[简簡]答[题題]?|[问問]答[题題]?)$/i;
const NOTHING = /^(\p{Dash}|n\/a|none|null)$/iu;
const NEEDED: (ColumnRole | undefined)[] = ['question', 'choice', 'choice-list', 'right'];

/** Blooket marks a typed answer in a column with no heading. */
const isTyped = (row: Row, roles: ColumnRole[]): boolean =>
  TYPED.test(cellAt(row, roles.indexOf('type'))) ||
  row.cells.some((cell, column) => cell.trim() === 'typing' && (roles[column] ?? 'unused') === 'unused');

const evidenceOf = (row: ParsedRow, kind: KeyKind | undefined): Evidence => ({
  marking: row.marking,
  keys:
    kind && (kind === 'first' || row.key) ? [{ written: row.key, places: placesNamedByKey(row, kind) }] : [],
});

/**
 * A column that is bold from top to bottom may be only decoration. So styles count as marks only if they are in
 * different columns in different rows. Stars need not be.
 */
function trustsWeakMarksIn(parsedRows: ParsedRow[], kind: KeyKind | undefined): boolean {
  const places = new Set(parsedRows.flatMap(({ marking }) => marking.weakMark?.place ?? []));
  const isStarred = parsedRows.some(({ marking, choices }) =>
    marking.weakMark?.choices.some((text, at) => text !== choices[at]),
  );
  return (places.size > 1 || isStarred) && trustsWeakMarks(parsedRows.map((row) => evidenceOf(row, kind)));
}

/** Whether at least half of the right answers are marked on the choices themselves. */
export function areMarked(parsedRows: ParsedRow[]): boolean {
  const withChoices = parsedRows.filter(({ choices }) => choices.filter(Boolean).length > 1);
  const areWeakMarksTrusted = trustsWeakMarksIn(withChoices, undefined);
  return (
    shareOf(
      withChoices,
      ({ marking }) => marking.ticked.length > 0 || (areWeakMarksTrusted && !!marking.weakMark),
    ) >= 0.5
  );
}

export function draftsOfRows(
  rows: Row[],
  { roles, parsedRows, key: kind, otherKeys, width }: RowPlan,
): DraftOrNote[] {
  const difficulties = difficultiesOf(cellsIn(rows, roles.indexOf('difficulty')));
  const withChoices = parsedRows.filter(({ choices }) => choices.some(Boolean));
  const areWeakMarksTrusted = trustsWeakMarksIn(withChoices, kind);
  // An answer of "true" implies the choices True and False. In a list of pairs it may be just a word, so there every
  // answer must be of that kind.
  const impliesChoices =
    withChoices.length > 0 || cellsIn(rows, roles.indexOf('right')).filter(Boolean).every(choicesImpliedBy);

  function answersOf(row: Row, own: ParsedRow): Result<Answers, Message> {
    const { key, choices } = own;
    const filled = choices.filter(Boolean);
    const fault = faultIn(row, (column) => NEEDED.includes(roles[column]));
    if (fault) return refuse(fault);
    if (widthOf(row) > width && !isTyped(row, roles)) return refuse(message('packSkip.extraCells'));
    if (ESSAY.test(cellAt(row, roles.indexOf('type'))) && filled.length < 2)
      return refuse(message('packSkip.essay'));
    const keyFault = faultIn(row, (column) => roles[column] === 'key');
    if (keyFault)
      return filled.length > 1 ? ok({ choices, right: [], whyUnticked: keyFault }) : refuse(keyFault);

    const stated = statedAnswersOf(row, own, roles);
    if (stated) return stated;
    const ownAnswer = cellAt(row, roles.indexOf('right'));
    if (filled.length === 0) {
      const implied = impliesChoices ? choicesImpliedBy(ownAnswer || key) : undefined;
      if (implied) return ok(implied);
      // A key such as B or 2 may name a choice that is missing, so it is not taken for the answer itself.
      const mayBePosition = kind?.startsWith('position') && /^\d$/.test(key) && Number(key) <= choices.length;
      if ((kind === 'letter' && /^[a-z]$/i.test(key)) || (mayBePosition && !isTyped(row, roles)))
        return refuse(message('packSkip.noChoices'));
      return ok(rightAndWrong(ownAnswer || (kind ? key : ''), []));
    }
    if (isTyped(row, roles))
      return ok({
        ...rightAndWrong(ownAnswer || (filled[0] ?? ''), []),
        alsoAccepted: ownAnswer ? [] : filled,
      });
    if (roles.includes('right')) return ok(rightAndWrong(ownAnswer, choices));
    const { marking, keys } = evidenceOf(own, kind);
    // A number in another key column is ignored, because it could be read in more than one way.
    const others = otherKeys
      .map((column) => cellAt(row, column))
      .filter((written) => keys.length > 0 && !isNumber(written));
    const confirming = others.map((written) => ({
      written,
      places: placesNamedByKey({ ...own, key: written, yesPlaces: undefined }, 'letter'),
    }));
    return ok(
      answersFrom(
        { marking, keys: [...keys, ...confirming.filter(({ places }) => places.length > 0)] },
        areWeakMarksTrusted,
      ),
    );
  }

  return rows.flatMap((row, index): DraftOrNote[] => {
    const [where, own] = [placeOfRow(row), parsedRows[index]];
    // A row with no question and no answers is dropped without a note. Templates have such rows, with only a number or
    // a time limit.
    if (!own) return [];
    if (
      !own.text &&
      !own.choices.some(Boolean) &&
      !cellAt(row, roles.indexOf('right')) &&
      !(own.key && (row.pictures?.length || kindOfRow(row, roles)))
    )
      return row.pictures?.length ? [{ where, text: '', reason: message('packSkip.loosePicture') }] : [];
    const pictures = picturesOfRow(row, roles);
    if (pictures.hasPictureInChoices && own.choices.filter(Boolean).length < 2)
      return [{ where, text: own.text, reason: message('packSkip.pictureChoices') }];
    const answers = answersOf(row, own);
    if (!answers.ok) return [{ where, text: own.text, reason: answers.reason }];
    return [
      {
        where,
        text: own.text,
        ...answers.value,
        explanation: faultIn(row, (column) => roles[column] === 'explanation')
          ? ''
          : cellAt(row, roles.indexOf('explanation')),
        difficulty: difficulties[index],
        unit: cellAt(row, roles.indexOf('unit')),
        tolerance: cellAt(row, roles.indexOf('tolerance')).replace(NOTHING, ''),
        decimalSign:
          row.decimalSigns?.get(answers.value.choices[0] ?? '') ??
          row.decimalSigns?.get(cellAt(row, roles.indexOf('tolerance'))),
        ...pictures,
      },
    ];
  });
}
