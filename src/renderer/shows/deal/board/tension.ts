import type { Tension } from '../../../board/presentation';
import type { Table } from './table';

/** The tension is higher in the second half of a game, and higher still when there is an offer or a swap to decide. */
export function tensionOf({ round, rounds }: Pick<Table, 'round' | 'rounds'>, isDeciding: boolean): Tension {
  const isLate = round > rounds / 2;
  if (isDeciding) return isLate ? 3 : 2;
  return isLate ? 1 : 0;
}
