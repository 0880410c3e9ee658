import { replay } from '../game';
import { andThen, ok, refuse, type Result } from '../result';
import { deal } from './show';
import type { DealMove, DealRecord } from './options';
import type { DealRefusal } from './rules';
import type { DealView } from './view';

/**
 * Shows how a game that ended in a deal would have continued, if the player had refused and then made `moves`. The
 * player cannot take another deal or ask the advisor.
 */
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
