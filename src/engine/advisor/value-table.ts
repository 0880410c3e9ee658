import { CLOSED_AT_OFFER } from '../deal/board';
import type { Cents } from '../money';
import type { CallValue } from './call-value';
import type { Utility } from './utility';

/** The expected utility of perfect play from each subset of the amounts. Bit i of the index holds amount i. */
export type ValueTable = Float32Array | Float64Array;

const CALL_COUNTS = CLOSED_AT_OFFER.reduce((bits, count) => bits | (1 << count), 0);

export function fillTable(
  table: ValueTable,
  ascending: readonly Cents[],
  utility: Utility,
  callValue: CallValue,
  onProgress?: (share: number) => void,
): void {
  for (let subset = 1; subset < table.length; subset++) {
    let [children, count, sum] = [0, 0, 0];
    for (let rest = subset; rest !== 0; rest &= rest - 1) {
      children += table[subset ^ (rest & -rest)] as number;
      sum += ascending[31 - Math.clz32(rest & -rest)] as number;
      count++;
    }
    const smallest = ascending[31 - Math.clz32(subset & -subset)] as number;
    if (count === 1) table[subset] = utility.of(sum);
    else
      table[subset] =
        (CALL_COUNTS >> count) & 1 ? callValue(children / count, sum, count, smallest) : children / count;
    if ((subset & 0xfffff) === 0) onProgress?.(subset / table.length);
  }
}
