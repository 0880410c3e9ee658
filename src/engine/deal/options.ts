import * as v from 'valibot';
import { BANKERS } from './banker';

export const DealOptionsSchema = v.object({ banker: v.picklist(BANKERS) });
export type DealOptions = v.InferOutput<typeof DealOptionsSchema>;

/** A number takes that case at the start, and opens it later. */
export const DealMoveSchema = v.union([
  v.pipe(v.number(), v.integer()),
  v.picklist(['deal', 'no-deal', 'advisor', 'keep', 'swap']),
]);
export type DealMove = v.InferOutput<typeof DealMoveSchema>;

export interface DealRecord {
  options: DealOptions;
  seed: number;
  moves: readonly DealMove[];
}
