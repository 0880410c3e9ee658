import type { GameHeading } from '../../contract/replies';
import { LEVELS } from '../../engine/questions/arithmetic/syllabus';
import { SHOW_IDS } from '../../engine/show-ids';
import { dayOf } from '../../messages/figures';
import { message, type Message } from '../../messages/message';

export const SHOW_CHOICES = SHOW_IDS.map((show) => [show, message(`${show}.name`)] as const);

export const LEVEL_CHOICES = LEVELS.map((level) => [level, message(`millionaire/${level}.name`)] as const);

/** Such as "Standard", "TV Banker · Chosen seed" or "Junior · Challenge of 25 December". */
export function describeGame({ variant: id, kind, challengeDate }: GameHeading): Message {
  const variant = message(`${id}.name`);
  if (challengeDate) return message('game.challenge', { variant, day: dayOf(challengeDate) });
  return kind === 'chosen' ? message('game.chosen', { variant }) : variant;
}
