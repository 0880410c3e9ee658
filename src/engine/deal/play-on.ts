import { replay } from '../game';
import { andThen, ok, refuse, type Result } from '../result';
import { deal } from './show';
import type { DealMove, DealRecord } from './options';
import type { DealRefusal } from './rules';
import type { DealView } from './view';

/** The game as it would have gone, had the player refused the deal and then made `moves`. No second deal is on offer. */
export function playOn(
  record: DealRecord,
  moves: readonly DealMove[],
): Result<DealView, DealRefusal | { id: 'playOn.needsDeal' | 'playOn.noSecondDeal' }> {
  if (record.moves.at(-1) !== 'deal') return refuse({ id: 'playOn.needsDeal' });
  const isAllowed = (move: DealMove): boolean => move !== 'deal' && move !== 'advisor';
  if (!moves.every(isAllowed)) return refuse({ id: 'playOn.noSecondDeal' });
  return andThen(
    replay(deal, { ...record, moves: [...record.moves.slice(0, -1), 'no-deal', ...moves] }),
    (state) => {
      const view = deal.view(state);
      return ok({ ...view, legalMoves: view.legalMoves.filter(isAllowed) });
    },
  );
}
