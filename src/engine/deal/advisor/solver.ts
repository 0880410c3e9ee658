import type { Banker } from '../banker';
import { AMOUNTS, total } from '../money-board';
import type { Cents } from '../../money';
import { present } from '../../result';
import { offerModelFor } from './offer-model';
import { attitudeOf, type Position } from './position';
import { utilityFor } from './utility';
import { fillTable, type ValueTable } from './value-table';

/** Answers for the board that was solved and every board within it, in sure cents, given perfect play. */
export interface Solution {
  /** What refusing this board's offer is worth, and so the least that is worth taking. */
  threshold(remaining: readonly Cents[]): number;
  /** What the board is worth just before the Banker names the offer. */
  worth(remaining: readonly Cents[]): number;
}

export type Solver = (position: Position) => Solution;

function solveInto(table: ValueTable, position: Position, onProgress?: (share: number) => void): Solution {
  const ascending = position.amounts.toSorted((a, b) => a - b);
  const utility = utilityFor(position);
  fillTable(table, ascending, utility, offerModelFor(position.banker, utility), onProgress);

  const bitOf = (amount: Cents): number => 1 << ascending.indexOf(amount);
  // Hundredths of a cent are well above the arithmetic's noise, which must not decide an exact tie.
  const inSureCents = (value: number): number => Math.round(utility.inverse(value) * 100) / 100;
  return {
    threshold: (remaining) => {
      const subset = total(remaining.map(bitOf));
      const afterOneMore = remaining.map((amount) => present(table[subset ^ bitOf(amount)]));
      return inSureCents(total(afterOneMore) / remaining.length);
    },
    worth: (remaining) => inSureCents(present(table[total(remaining.map(bitOf))])),
  };
}

export const solve: Solver = (position) =>
  solveInto(new Float64Array(2 ** position.amounts.length), position);

/** Serves every game of a Balanced player. Single precision halves the table, to 270 MB. */
export const solveEveryGame = (banker: Banker, onProgress: (share: number) => void): Solution =>
  solveInto(
    new Float32Array(2 ** AMOUNTS.length),
    { banker, amounts: AMOUNTS, ...attitudeOf('balanced') },
    onProgress,
  );

const covers = (solved: Position, asked: Position): boolean =>
  solved.banker === asked.banker &&
  solved.risk === asked.risk &&
  solved.wealth === asked.wealth &&
  asked.amounts.every((amount) => solved.amounts.includes(amount));

/** Keeps its latest solution, which serves every later offer of the same game. */
export function reusingSolver(): Solver {
  let latest: { position: Position; solution: Solution } | undefined;
  return (position) => {
    if (!latest || !covers(latest.position, position)) latest = { position, solution: solve(position) };
    return latest.solution;
  };
}
