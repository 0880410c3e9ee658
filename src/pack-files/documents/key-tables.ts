// Rewrites a table of keys as the lines of a list: `1. B`, and then any explanation. key-lists.ts then reads those
// lines.
//
// A table may give several keys for each number, as for two versions of a test. All of them are listed, so that a
// question is ticked only if they agree.

import { labelsInSequence, parseLabel, lettersOfKey } from '../letters';
import { plainTextOf, type Paragraph, type DocumentTable } from '../markup/document';
import { parseHeading } from '../sheets/headings';
import { shareOf } from '../sheets/sheet';
import { mayBeNumber } from './number-keys';
import { afterKeysHeading, parseTrueOrFalse } from './phrases';

type Cell = Paragraph[];

export const LONE_NUMBER = /^(?:q|question|c[aâ]u)?\s?(\d{1,5})[.)]?$/i;
const NEARLY_ALL = 0.8;

const numberIn = (cell: Cell = []): string | undefined => LONE_NUMBER.exec(plainTextOf(cell).text)?.[1];

function isKey(cell: Cell = []): boolean {
  const { text } = plainTextOf(cell);
  return (
    lettersOfKey(text).length > 0 ||
    parseLabel(text) !== undefined ||
    labelsInSequence(text).length > 0 ||
    parseTrueOrFalse(text, '') !== undefined
  );
}

const isKeyOrNumber = (cell: Cell = []): boolean => isKey(cell) || mayBeNumber(plainTextOf(cell).text);

/**
 * A table of measurements has numbers beside numbers too. So a number counts as a key only among letters, or where a
 * heading says that these are the answers.
 */
const keyTestFor = (cells: (Cell | undefined)[], isHeaded: boolean): ((cell?: Cell) => boolean) =>
  isHeaded || cells.filter((cell) => /^[A-H]$/.test(plainTextOf(cell ?? []).text)).length > 1
    ? isKeyOrNumber
    : isKey;

function namesAnswers(cell: Cell = []): boolean {
  const { text } = plainTextOf(cell);
  return ['answer', 'right'].includes(parseHeading(text).meaning) || afterKeysHeading(text) === '';
}

const entryOf = (number: string | undefined, [first, ...rest]: Cell = []): Paragraph[] =>
  number && first ? [{ ...first, text: `${number}. ${first.text}`, runs: [], kind: 'text' }, ...rest] : [];

/** Reads a table that has a row of numbers above rows of keys. Each row may begin with a heading. */
export function horizontalEntries({ rows }: DocumentTable, isHeaded = false): Paragraph[] {
  let numbers: (string | undefined)[] = [];
  let awaitsKeys = false;
  return rows.flatMap((cells) => {
    const filled = cells.slice(1).filter((cell) => cell.length > 0);
    const isNamed = numbers.length > 0 && (namesAnswers(cells[0]) || (isHeaded && awaitsKeys));
    awaitsKeys = !isNamed && filled.length > 0 && filled.every(numberIn);
    if (awaitsKeys) numbers = cells.map(numberIn);
    else if (numbers.length > 0 && filled.every(keyTestFor(cells, isNamed)))
      return cells.flatMap((cell, column) => entryOf(numbers[column], cell));
    return [];
  });
}

/**
 * Returns the column whose heading says that it is the answer. If there is none, it returns every column that holds
 * keys.
 */
function keyColumnsOf(headings: Cell[], body: Cell[][], isHeaded: boolean): number[] {
  const meanings = headings.map((cell) => parseHeading(plainTextOf(cell).text).meaning);
  const named = meanings.includes('right') ? meanings.indexOf('right') : meanings.indexOf('answer');
  const holdsKeys = (column: number): boolean => {
    const cells = body.map((row) => row[column]);
    // Beside the keys, a column of numbers may be the marks for each question.
    return column > 0 && shareOf(cells, keyTestFor(cells, isHeaded && body[0]?.length === 2)) >= NEARLY_ALL;
  };
  return named > 0 ? [named] : [...(body[0]?.keys() ?? [])].filter(holdsKeys);
}

/** Reads a table that has a column of numbers beside their keys, or several such pairs of columns. */
function verticalEntries({ rows }: DocumentTable, isHeaded: boolean): Paragraph[] {
  const [top = []] = rows;
  const [headings, body] = numberIn(top[0]) ? [[], rows] : [top, rows.slice(1)];
  if (shareOf(body, ([first]) => numberIn(first) !== undefined) < NEARLY_ALL) return [];
  const goesOn =
    isHeaded &&
    Number(numberIn(body[0]?.[2])) === Number(numberIn(body.at(-1)?.[0])) + 1 &&
    (body[0]?.length ?? 0) > 3;
  if (goesOn || body.some(([, first, number, second]) => isKey(first) && numberIn(number) && isKey(second))) {
    const pairs = body.flatMap((cells) =>
      cells.map((cell, column) => ({
        number: column % 2 === 0 ? numberIn(cell) : undefined,
        key: cells[column + 1],
      })),
    );
    return pairs
      .sort((a, b) => Number(a.number ?? 0) - Number(b.number ?? 0))
      .flatMap(({ number, key }) => entryOf(number, key));
  }
  const columns = keyColumnsOf(headings, body, isHeaded);
  const afterKeys = (columns.at(-1) ?? Infinity) + 1;
  return body.flatMap((cells) => [
    ...columns.flatMap((column) => entryOf(numberIn(cells[0]), cells[column])),
    ...cells.slice(afterKeys).flat(),
  ]);
}

const countsAcross = ({ rows: [top = []] }: DocumentTable): boolean =>
  top
    .slice(2)
    .every((cell, at) => cell.length === 0 || Number(numberIn(cell)) === Number(numberIn(top[at + 1])) + 1);

/** Returns no lines if the table is not a table of keys. `isHeaded` says that it is under a heading such as "Answers". */
export function keyLinesOf(table: DocumentTable, isHeaded: boolean): Paragraph[] {
  // A table of two columns runs downwards, even if its first row is "1" and "2".
  const across = horizontalEntries(
    table,
    isHeaded && (table.rows[0]?.length ?? 0) > 2 && countsAcross(table),
  );
  return across.length > 1 ? across : verticalEntries(table, isHeaded);
}
