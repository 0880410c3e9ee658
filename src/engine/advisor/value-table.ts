import { CLOSED_AT_OFFER } from '../deal/board';
import type { Cents } from '../money';
import type { CallValue } from './call-value';
import type { Utility } from './utility';

/**
 * The expected utility of perfect play from each subset of the amounts. Bit i of the index holds amount i,
 * so a subset's children (itself less one amount) all come before it.
 */
export type ValueTable = Float32Array | Float64Array;

/** Bit n is set if the Banker calls with n amounts left. */
const CALL_COUNTS = CLOSED_AT_OFFER.reduce((bits, count) => bits | (1 << count), 0);

/** An index splits into a row and a column, so that two short lists give any subset's sum and count. */
const COLUMN_BITS = 8;

function tally(amounts: readonly Cents[]): { sums: Float64Array; counts: Uint8Array } {
  const sums = new Float64Array(2 ** amounts.length);
  const counts = new Uint8Array(sums.length);
  amounts.forEach((amount, bit) => {
    for (let without = 0, held = 1 << bit; without < 1 << bit; without++, held++) {
      sums[held] = (sums[without] as number) + amount;
      counts[held] = (counts[without] as number) + 1;
    }
  });
  return { sums, counts };
}

/**
 * Starts eight neighbours, which differ only in their low three bits, on the sum of the children that lack a
 * higher bit. Those lie side by side too, so one walk over the bits feeds eight independent additions.
 */
function sumDistantChildren(table: ValueTable, first: number): void {
  // prettier-ignore
  let a = 0, b = 0, c = 0, d = 0, e = 0, f = 0, g = 0, h = 0;
  for (let rest = first; rest !== 0; rest &= rest - 1) {
    const child = first ^ (rest & -rest);
    a += table[child] as number;
    b += table[child | 1] as number;
    c += table[child | 2] as number;
    d += table[child | 3] as number;
    e += table[child | 4] as number;
    f += table[child | 5] as number;
    g += table[child | 6] as number;
    h += table[child | 7] as number;
  }
  table[first] = a;
  table[first | 1] = b;
  table[first | 2] = c;
  table[first | 3] = d;
  table[first | 4] = e;
  table[first | 5] = f;
  table[first | 6] = g;
  table[first | 7] = h;
}

export function fillTable(
  table: ValueTable,
  ascending: readonly Cents[],
  utility: Utility,
  callValue: CallValue,
  onProgress?: (share: number) => void,
): void {
  const amounts = Float64Array.from(ascending);
  const utilities = amounts.map(utility.of);
  const { sums: columnSums, counts: columnCounts } = tally(ascending.slice(0, COLUMN_BITS));
  const rows = tally(ascending.slice(COLUMN_BITS));

  // A function of its own, so that it is optimised after a few rows.
  function fillRow(row: number): void {
    const rowCount = rows.counts[row] as number;
    const rowSum = rows.sums[row] as number;
    for (let column = 0; column < columnSums.length; column++) {
      const subset = (row << COLUMN_BITS) | column;
      if ((subset & 7) === 0) sumDistantChildren(table, subset);
      let value = table[subset] as number;
      if (subset & 4) value += table[subset ^ 4] as number;
      if (subset & 2) value += table[subset ^ 2] as number;
      if (subset & 1) value += table[subset ^ 1] as number;
      const count = rowCount + (columnCounts[column] as number);
      value /= count;
      if ((CALL_COUNTS >> count) & 1) {
        const smallest = amounts[31 - Math.clz32(subset & -subset)] as number;
        value = callValue(value, rowSum + (columnSums[column] as number), count, smallest);
      } else if (count < 2) {
        value = count === 0 ? 0 : (utilities[31 - Math.clz32(subset)] as number);
      }
      table[subset] = value;
    }
  }

  for (let row = 0; row < rows.sums.length; row++) {
    fillRow(row);
    onProgress?.((row + 1) / rows.sums.length);
  }
}
