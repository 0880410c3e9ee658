import { parseName } from '../records/player';
import { ok, refuse, type Result } from '../result';
import { LONGEST_TEAM_NAME } from './limits';
import type { Team } from './plan';

type TeamRefusal =
  | { id: 'team.tooLong'; values: { number: number; most: number } }
  | { id: 'team.sameName'; values: { name: string } };

/** A team with no name gets its usual one. */
export function namedTeams<Typed extends Team>(
  typed: readonly Typed[],
  usualName: (team: number) => string,
): Result<Typed[], TeamRefusal> {
  const teams: Typed[] = [];
  for (const [team, each] of typed.entries()) {
    const own = parseName(each.name, [], LONGEST_TEAM_NAME);
    if (!own.ok && own.reason.id === 'name.tooLong')
      return refuse({ id: 'team.tooLong', values: { number: team + 1, most: LONGEST_TEAM_NAME } });
    const name = own.ok ? own.value : usualName(team);
    if (!parseName(name, teams).ok) return refuse({ id: 'team.sameName', values: { name } });
    teams.push({ ...each, name });
  }
  return ok(teams);
}
