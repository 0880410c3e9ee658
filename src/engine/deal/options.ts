import * as v from 'valibot';
import { BANKERS } from './banker';
import { BoardChoiceSchema } from './boards';

export const UsualDealSchema = v.object({ banker: v.picklist(BANKERS) });
export type UsualDeal = v.InferOutput<typeof UsualDealSchema>;

/** If `board` is left out, the game uses the standard board. */
export const DealOptionsSchema = v.object({
  ...UsualDealSchema.entries,
  board: v.optional(BoardChoiceSchema),
});
export type DealOptions = v.InferOutput<typeof DealOptionsSchema>;

/** A number is a case. The first such move takes that case as the player's own, and later ones open cases. */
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
