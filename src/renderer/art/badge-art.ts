import type { BadgeId } from '../../engine/records/badges';
import type { Paint } from './paint';

/** Each badge's drawing is a file of its own, so that a launch loads only the one that the player wears. */
const FILES = import.meta.glob<string>('./badges/*.svg', { eager: true, import: 'default' });

export const badgeFile = (badge: BadgeId): string | undefined => FILES[`./badges/${badge}.svg`];

/** The colour behind each badge's drawing. */
export const BADGE_PAINTS: Record<BadgeId, Paint> = {
  egg: 'violet',
  chick: 'blue',
  frog: 'pink',
  cat: 'teal',
  rabbit: 'coral',
  fox: 'green',
  panda: 'orange',
  penguin: 'blue',
  owl: 'violet',
  octopus: 'teal',
  koala: 'green',
  lion: 'blue',
  whale: 'orange',
  robot: 'violet',
  dragon: 'pink',
};
