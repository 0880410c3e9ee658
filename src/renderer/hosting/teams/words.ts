import type { SeatStatus } from '../../../engine/hosting/modes/mode';
import type { Prize } from '../../../engine/prize';
import { isNumeral } from '../../../engine/questions/kinds/numeral';
import { message, numeral, type Value } from '../../../messages/message';

export function responseName(response: NonNullable<SeatStatus['response']>): Value {
  switch (response) {
    case 'none':
    case 'given':
    case 'unmarked':
      return message(`entry.${response}`);
    case 'right':
    case 'wrong':
      return message(`mark.${response}`);
    case 'deal':
    case 'no-deal':
    case 'keep':
    case 'swap':
      return message(`move.${response}`);
    default:
      return isNumeral(response) ? numeral(response) : response;
  }
}

export const placeName = (place: number): Value => message('podium.place', { place });

/** A prize of nothing is not drawn in gold, and is not cheered. */
export const isRealPrize = (prize: Prize | null): boolean => prize !== null && prize.amount !== 0;
