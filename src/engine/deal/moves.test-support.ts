import { AMOUNTS, caseNumbersOf, CLOSED_AT_OFFER, STANDARD_BOARD } from './money-board';
import type { DealMove } from './options';

/** The moves that reach one round's offer: take case 1, open the others in order, and refuse every earlier offer. */
export function movesToOffer(round: number): DealMove[] {
  const lastCases = CLOSED_AT_OFFER.slice(0, round).map((closed) => AMOUNTS.length - closed + 1);
  return caseNumbersOf(STANDARD_BOARD)
    .slice(0, lastCases.at(-1))
    .flatMap((number): DealMove[] => (lastCases.includes(number) ? [number, 'no-deal'] : [number]))
    .slice(0, -1);
}
