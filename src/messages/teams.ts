import { present } from '../engine/result';
import { message, type Message } from './message';

/** Each team's badge, which is also its name until the host types another. */
export const TEAM_BADGES = [
  'rockets',
  'stars',
  'leaves',
  'moons',
  'flames',
  'gems',
  'anchors',
  'crowns',
] as const;

export function usualTeamName(team: number): Message {
  const badge = present(TEAM_BADGES[team]);
  return message(`badge.${badge}`);
}
