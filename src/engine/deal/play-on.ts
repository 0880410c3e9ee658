import { replay } from '../game';
import { andThen, ok, refuse, type Result } from '../result';
import { CLOSED_AT_OFFER } from './board';
import { deal } from './game';
import type { DealRecord } from './options';
import { phaseOf, play, type DealState } from './rules';
import { view, type DealView } from './view';

/** The last offer stands, because no case is left to open after it. */
const pastOffer = (state: DealState): Result<DealState> =>
  phaseOf(state) === 'offer' && state.offers.length < CLOSED_AT_OFFER.length
    ? play(state, 'no-deal')
    : ok(state);

function openNext(state: DealState, caseNumber: number): Result<DealState> {
  if (state.offers.length === CLOSED_AT_OFFER.length) return refuse('The Banker has made the last offer.');
  return andThen(pastOffer(state), (refused) => play(refused, caseNumber));
}

/** The game as it would have gone, had the player refused the deal and every offer since, and opened `cases`. */
export function playOn(record: DealRecord, cases: readonly number[]): Result<DealView> {
  const ended = replay(deal, record);
  if (!ended.ok) return ended;
  if (ended.value.decision !== 'deal') return refuse('Only a game that ended in a deal can be played on.');
  let state = pastOffer({ ...ended.value, decision: null });
  for (const caseNumber of cases) state = andThen(state, (before) => openNext(before, caseNumber));
  return andThen(state, (last) => ok(view(last)));
}
