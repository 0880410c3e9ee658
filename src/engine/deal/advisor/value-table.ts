// The solver's inner loop. It is written for speed, with typed arrays and bit operations, because it visits every
// subset of the amounts.

import { CLOSED_AT_OFFER } from '../money-board';
import type { Cents } from '../../money';
import type { OfferModel } from './offer-model';
import type { Utility } from './utility';

/**
 * The expected utility of perfect play from each subset of the amounts. Bit i of the index is set if the subset holds
 * amount i. A "child" of a subset is that subset with one amount removed. Children have lower indexes, so the table can
 * be filled in order.
 */
export type ValueTable = Float32Array | Float64Array;

/**
 * The low bits of an index are its column, and the rest are its row. Two short lists then give any subset's sum and
 * count.
 */
const COLUMN_BITS = 11;
/**
 * The table is filled this many entries at a time. V8 optimises a function that is called often sooner than one long
 * loop, and warming up takes a third of the time of a solve.
 */
const STRIP = 256;

const lowestBit = (subset: number): number => 31 - Math.clz32(subset & -subset);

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
 * Handles eight neighbouring subsets, which differ only in their low three bits. For each, it stores the sum of the
 * children that lack one of the higher bits. Those children are neighbours too, so one pass over the bits serves all
 * eight. `fillStrip` then adds the remaining children.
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
  offerModel: OfferModel,
  onProgress?: (share: number) => void,
): void {
  const amounts = Float64Array.from(ascending);
  const utilities = amounts.map(utility.of);
  const { sums: columnSums, counts: columnCounts } = tally(ascending.slice(0, COLUMN_BITS));
  const { sums: rowSums, counts: rowCounts } = tally(ascending.slice(COLUMN_BITS));
  const columns = columnSums.length;
  const reciprocals = Float64Array.from({ length: amounts.length + 1 }, (_, count) => count && 1 / count);
  // For each count, the best utility that any offer in the current row can have. If playing on is worth that much, the
  // offer need not be computed. The ceiling is -Infinity for counts that have no offer. It is Infinity for a count of
  // 1, so that a single amount always gets its own utility.
  const ceilings = reciprocals.map((_, count) => (count === 1 ? Infinity : -Infinity));

  /**
   * Sets the ceilings for one row. For each count, the row's richest subset is the one with the highest column bits.
   */
  function setCeilings(row: number): void {
    for (let lowest = 1; lowest <= columns; lowest *= 2) {
      const column = columns - lowest;
      const count = (rowCounts[row] as number) + (columnCounts[column] as number);
      if (!CLOSED_AT_OFFER.includes(count)) continue;
      const sum = (rowSums[row] as number) + (columnSums[column] as number);
      ceilings[count] = offerModel.ceiling(
        sum,
        count,
        amounts[lowestBit((row << COLUMN_BITS) | column)] as number,
      );
    }
  }

  function fillStrip(row: number, from: number, to: number): void {
    const rowCount = rowCounts[row] as number;
    const rowSum = rowSums[row] as number;
    for (let column = from; column < to; column++) {
      const subset = (row << COLUMN_BITS) | column;
      if ((subset & 7) === 0) sumDistantChildren(table, subset);
      let value = table[subset] as number;
      if (subset & 4) value += table[subset ^ 4] as number;
      if (subset & 2) value += table[subset ^ 2] as number;
      if (subset & 1) value += table[subset ^ 1] as number;
      const count = rowCount + (columnCounts[column] as number);
      value *= reciprocals[count] as number;
      if (value < (ceilings[count] as number)) {
        const bit = lowestBit(subset);
        const sum = rowSum + (columnSums[column] as number);
        value =
          count === 1
            ? (utilities[bit] as number)
            : offerModel.value(value, sum, count, amounts[bit] as number);
      }
      table[subset] = value;
    }
  }

  for (let row = 0; row < rowSums.length; row++) {
    setCeilings(row);
    for (let from = 0; from < columns; from += STRIP) fillStrip(row, from, Math.min(from + STRIP, columns));
    onProgress?.((row + 1) / rowSums.length);
  }
}
