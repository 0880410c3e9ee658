// Some sheets give each choice a row of its own. The question is then merged down beside its choices, repeated in each
// row, or written only in the first. This file combines each question's rows into one, so that the sheet can be read
// like any other.

import { letterOf } from '../../engine/questions/packs/alphabets';
import { letterAt, MOST_CHOICES } from '../../engine/questions/packs/pack';
import { hasQuestionMark } from '../question-marks';
import { cellsIn, filledCellsIn, isYes, isYesOrNo } from './columns';
import { headerAt } from './header';
import { cellAt, shareOf, type Row } from './sheet';
import type { QuestionTable } from './table';

const NEARLY_ALL = 0.8;

/** These headings are made up for headings.ts to recognise, so they are always in English. */
const choiceHeading = (place: number): string => `Choice ${letterAt(place)}`;
const KEY_HEADING = 'Correct';

function groupsOf(rows: Row[], column: number): Row[][] {
  const groups: Row[][] = [];
  let questionText = '';
  for (const row of rows) {
    const text = cellAt(row, column);
    if (groups.length > 0 && (text === '' || text === questionText)) groups.at(-1)?.push(row);
    else {
      groups.push([row]);
      questionText = text;
    }
  }
  return groups;
}

/**
 * Returns the table with one row for each question. A table that does not have a row for each choice is returned
 * unchanged.
 */
export function withRowPerQuestion(table: QuestionTable): QuestionTable {
  const { header, rows, width } = table;
  const columns = Array.from({ length: width }, (_, column) => column);
  const named = header?.meanings.lastIndexOf('question') ?? -1;
  const asks = (column: number): boolean => shareOf(filledCellsIn(rows, column), hasQuestionMark) > 0.5;
  const question = named >= 0 ? named : columns.find(asks);
  if (question === undefined) return table;
  const groups = groupsOf(rows, question);
  const multiRowGroups = groups.filter(({ length }) => length > 1 && length <= MOST_CHOICES);
  if (multiRowGroups.length === 0 || multiRowGroups.length < groups.length * NEARLY_ALL) return table;

  const varies = (column: number): boolean =>
    shareOf(multiRowGroups, (group) => new Set(filledCellsIn(group, column)).size === group.length) >=
    NEARLY_ALL;
  const isYesNoColumn = (column: number): boolean =>
    filledCellsIn(rows, column).every(isYesOrNo) &&
    shareOf(multiRowGroups, (group) => cellsIn(group, column).filter(isYes).length === 1) > 0.5 &&
    // A 1 that is always in the question's first row is a position, and not a yes.
    multiRowGroups.some((group) => !isYes(cellsIn(group, column)[0] ?? ''));
  const isLabels = (column: number): boolean =>
    multiRowGroups.every((group) =>
      cellsIn(group, column).every((cell, place) => {
        const label = cell.replace(/[.)]$/, '');
        return letterOf(label)?.index === place || label === String(place + 1);
      }),
    ) || rows.every((row, at) => cellAt(row, column) === String(at + 1));
  const yesNoColumn = columns.findLast((column) => column !== question && isYesNoColumn(column));
  const [choice, ...others] = columns.filter(
    (column) => column !== yesNoColumn && varies(column) && !isLabels(column),
  );
  // If more than one column varies, apart from feedback, the rows are different questions that have the same text.
  const isFeedback = (column: number): boolean => header?.meanings[column] === 'explanation';
  if (choice === undefined || !others.every(isFeedback)) return table;

  const kept = columns.filter((column) => column !== yesNoColumn && !varies(column));
  const places = Array.from(
    { length: Math.max(...multiRowGroups.map(({ length }) => length)) },
    (_, place) => place,
  );
  const keyOf = (group: Row[], column: number): string =>
    cellsIn(group, column)
      .flatMap((cell, place) => (isYes(cell) ? letterAt(place) : []))
      .join(', ');
  const mergedRows = groups.map((group): Row => ({
    number: group[0]?.number ?? 0,
    cells: [
      ...kept.map((column) => [...new Set(filledCellsIn(group, column))].join(', ')),
      yesNoColumn === undefined ? '' : keyOf(group, yesNoColumn),
      ...cellsIn(group, choice),
    ],
    styles: [...kept.map(() => []), [], ...group.map(({ styles }) => styles?.[choice] ?? [])],
    faults: group.flatMap(({ faults = [] }) =>
      faults.map(({ reason }) => ({ column: kept.indexOf(question), reason })),
    ),
    pictures: group.flatMap(({ pictures = [] }, place) =>
      pictures.map(({ column, picture }) => ({
        column: column === choice ? kept.length + 1 + place : kept.indexOf(column),
        picture,
      })),
    ),
  }));
  const headings = [
    ...kept.map((column) => (header ? cellAt(header.row, column) : '')),
    yesNoColumn === undefined ? '' : KEY_HEADING,
    ...places.map(choiceHeading),
  ];
  const headerRow = { number: header?.row.number ?? 0, cells: headings };
  return {
    ...table,
    header: headerAt(headerRow),
    rows: mergedRows,
    width: headings.length,
    widthAllowed: Infinity,
  };
}
