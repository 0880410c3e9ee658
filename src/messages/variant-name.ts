import type { Variant } from '../engine/shows';
import { message, type Message } from './message';

/** The name of a kind of game. `millionaire/starter.name` names the level, so the earlier show needs another name. */
export const variantName = (variant: Variant): Message =>
  message(variant === 'millionaire/starter' ? 'millionaire.earlierStarter' : `${variant}.name`);
