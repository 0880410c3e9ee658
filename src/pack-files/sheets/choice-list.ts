import { splitAtLabels } from '../letters';
import { MOST_COLUMNS, shareOf } from './sheet';

/** The likelier to be meant as a separator, the earlier. */
const SEPARATORS = ['\n', '|', ';', '；', '、', ', ', '，', ',', '/'];

/** The items of `["a", "b"]`, or of Python's `['a', 'b']`. */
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

/** Takes apart a column whose cells each hold all of a question's choices. One separator serves the whole column. */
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
