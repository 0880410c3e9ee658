import type { TeamStatus } from '../../../engine/hosting/mode';
import type { Prize } from '../../../engine/prize';
import { message, type Value } from '../../../messages/message';

export function entryName(entry: NonNullable<TeamStatus['entry']>): Value {
  switch (entry) {
    case 'none':
    case 'given':
      return message(`entry.${entry}`);
    case 'deal':
    case 'no-deal':
    case 'keep':
    case 'swap':
      return message(`move.${entry}`);
    default:
      return entry;
  }
}

export const placeName = (place: number): Value => message('podium.place', { place });

/** Only something is gold, or cheered. */
export const isSomething = (prize: Prize | null): boolean => prize !== null && prize.amount !== 0;
