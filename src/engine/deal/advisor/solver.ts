// This folder is the advisor, which works out exactly whether an offer is worth taking.
//
// It solves the game backwards. With one amount left, the game is worth that amount. With more, it is worth the average
// over which amount is opened next, or the Banker's offer if there is one and it is better. value-table.ts computes
// this for every subset of the amounts, which is about a million subsets at the first offer. That is why the app solves
// in a worker thread, and reuses the solution for later offers.
//
// Values are utilities and not money (utility.ts), so that a cautious player can prefer a smaller sure amount to a
// gamble. Results are converted back to "sure cents": the certain amount that the player would like just as much.

import type { Banker } from '../banker';
import { AMOUNTS, total } from '../money-board';
import type { Cents } from '../../money';
import { present } from '../../result';
import { offerModelFor } from './offer-model';
import { attitudeOf, type Position } from './position';
import { utilityFor } from './utility';
import { fillTable, type ValueTable } from './value-table';

/** The value of perfect play in sure cents, for the amounts that were solved and for any subset of them. */
export interface Solution {
  /** What the game is worth if the offer on these amounts is refused. This is the lowest offer worth taking. */
  threshold(remaining: readonly Cents[]): number;
  /** What the game is worth with these amounts left, just before the Banker names the offer. */
  worth(remaining: readonly Cents[]): number;
}

export type Solver = (position: Position) => Solution;

function solveInto(table: ValueTable, position: Position, onProgress?: (share: number) => void): Solution {
  const ascending = position.amounts.toSorted((a, b) => a - b);
  const utility = utilityFor(position);
  fillTable(table, ascending, utility, offerModelFor(position.banker, utility), onProgress);

  const bitOf = (amount: Cents): number => 1 << ascending.indexOf(amount);
  // Rounding to a hundredth of a cent removes floating-point error, which could otherwise decide an exact tie.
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

/**
 * Solves all 26 amounts for the balanced temperament, which covers every possible game. Single precision halves the
 * table's size, to 270 MB.
 */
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

/** Returns a solver that remembers its latest solution, which also covers every later offer of the same game. */
export function reusingSolver(): Solver {
  let latest: { position: Position; solution: Solution } | undefined;
  return (position) => {
    if (!latest || !covers(latest.position, position)) latest = { position, solution: solve(position) };
    return latest.solution;
  };
}
