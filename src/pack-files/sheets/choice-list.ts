import { splitAtLabels } from '../letters';
import { MOST_COLUMNS, shareOf } from './sheet';

/** The signs that may separate choices in one cell, with the most likely first. */
const SEPARATORS = ['\n', '|', ';', '；', '、', ', ', '，', ',', '/'];

/** Parses a cell such as `["a", "b"]`, or Python's `['a', 'b']`. It returns undefined for any other cell. */
function itemsOfArray(cell: string): string[] | undefined {
  if (!/^\[\s*["'\d-]/.test(cell) || !cell.endsWith(']')) return undefined;
  try {
    return (JSON.parse(cell) as unknown[]).map((item) =>
      typeof item === 'string' ? item : JSON.stringify(item),
    );
  } catch {
    const inside = cell.slice(1, -1).trim();
    return /^["']/.test(inside) ? inside.slice(1, -1).split(/["'], ?["']/) : undefined;
  }
}

/**
 * Returns a function that splits a cell into choices, for a column in which each cell holds all of a question's
 * choices. One separator is chosen for the whole column.
 */
export function splitterFor(cells: string[]): (cell: string) => string[] {
  const filled = cells.filter(Boolean);
  const separator = SEPARATORS.find((sign) => shareOf(filled, (cell) => cell.includes(sign)) > 0.5);
  return (cell) => {
    const [before, ...lettered] = splitAtLabels(cell);
    const plain = separator === undefined ? [cell] : cell.split(separator, MOST_COLUMNS);
    const isLettered = before === '' && lettered.length > 1 && separator !== '|';
    const items = itemsOfArray(cell) ?? (isLettered ? lettered : plain);
    return items.slice(0, MOST_COLUMNS).map((item) => item.trim());
  };
}
