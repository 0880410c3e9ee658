// Rewrites a table of keys as the lines of a list: `1. B`, and then any explanation. key-lists.ts then reads those
// lines.
//
// A table may give several keys for each number, as for two versions of a test. All of them are listed, so that a
// question is ticked only if they agree.

import { parseLabel, lettersOfKey } from '../letters';
import { plainTextOf, type Paragraph, type DocumentTable } from '../markup/document';
import { parseHeading } from '../sheets/headings';
import { shareOf } from '../sheets/sheet';
import { parseTrueOrFalse } from './phrases';

type Cell = Paragraph[];

export const LONE_NUMBER = /^(?:q|question|c[aâ]u)?\s?(\d{1,5})[.)]?$/i;
const NEARLY_ALL = 0.8;

const numberIn = (cell: Cell = []): string | undefined => LONE_NUMBER.exec(plainTextOf(cell).text)?.[1];

function isKey(cell: Cell = []): boolean {
  const { text } = plainTextOf(cell);
  return (
    lettersOfKey(text).length > 0 ||
    parseLabel(text) !== undefined ||
    parseTrueOrFalse(text, '') !== undefined
  );
}

const entryOf = (number: string | undefined, [first, ...rest]: Cell = []): Paragraph[] =>
  number && first ? [{ ...first, text: `${number}. ${first.text}`, runs: [], kind: 'text' }, ...rest] : [];

/** Reads a table that has a row of numbers above rows of keys. Each row may begin with a heading. */
export function horizontalEntries({ rows }: DocumentTable): Paragraph[] {
  let numbers: (string | undefined)[] = [];
  return rows.flatMap((cells) => {
    const filled = cells.slice(1).filter((cell) => cell.length > 0);
    if (filled.length > 0 && filled.every(numberIn)) numbers = cells.map(numberIn);
    else if (filled.every(isKey)) return cells.flatMap((cell, column) => entryOf(numbers[column], cell));
    return [];
  });
}

/**
 * Returns the column whose heading says that it is the answer. If there is none, it returns every column that holds
 * keys.
 */
function keyColumnsOf(headings: Cell[], body: Cell[][]): number[] {
  const meanings = headings.map((cell) => parseHeading(plainTextOf(cell).text).meaning);
  const named = meanings.includes('right') ? meanings.indexOf('right') : meanings.indexOf('answer');
  const holdsKeys = (column: number): boolean => shareOf(body, (cells) => isKey(cells[column])) >= NEARLY_ALL;
  return named > 0 ? [named] : [...(body[0]?.keys() ?? [])].filter(holdsKeys);
}

/** Reads a table that has a column of numbers beside their keys, or several such pairs of columns. */
function verticalEntries({ rows }: DocumentTable): Paragraph[] {
  const [top = []] = rows;
  const [headings, body] = numberIn(top[0]) ? [[], rows] : [top, rows.slice(1)];
  if (shareOf(body, ([first]) => numberIn(first) !== undefined) < NEARLY_ALL) return [];
  if (body.some(([, first, number, second]) => isKey(first) && numberIn(number) && isKey(second))) {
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
  const columns = keyColumnsOf(headings, body);
  const afterKeys = (columns.at(-1) ?? Infinity) + 1;
  return body.flatMap((cells) => [
    ...columns.flatMap((column) => entryOf(numberIn(cells[0]), cells[column])),
    ...cells.slice(afterKeys).flat(),
  ]);
}

/** Returns no lines if the table is not a table of keys. */
export function keyLinesOf(table: DocumentTable): Paragraph[] {
  const across = horizontalEntries(table);
  return across.length > 1 ? across : verticalEntries(table);
}
