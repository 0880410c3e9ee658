import { TEAM_BADGES } from '../engine/hosting/limits';
import { present } from '../engine/result';
import { message, type Message } from './message';

/** A team is called after the badge at its position, until the host types another name. */
export function usualTeamName(team: number): Message {
  const badge = present(TEAM_BADGES[team]);
  return message(`badge.${badge}`);
}
