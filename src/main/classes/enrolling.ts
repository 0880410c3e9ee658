// How players join a class, one at a time or from a pasted list.
import type { ClassListPreview } from '../../contract/classes';
import { MOST_TEAMS } from '../../engine/hosting/limits';
import type { ListedPupil } from '../../engine/classes/class-list';
import { withListedTeams, withPupil } from '../../engine/classes/class-teams';
import { foldedName, newPlayer } from '../../engine/records/player';
import { MOST_PUPILS, type SchoolClass } from '../../engine/classes/school-class';
import { ok, refuse, type Result } from '../../engine/result';
import { message, type Message } from '../../messages/message';
import { changeClass, liveClasses, nameOfClass, type StoredClass } from '../storage/sql/classes';
import type { Connection } from '../storage/sql/connection';
import { numberNamesakes } from '../storage/sql/player-names';
import { addPlayer, playerList } from '../storage/sql/players';

/** A line of a pasted list, with the id of the player whom it stands for. */
export interface Entrant extends ListedPupil {
  id: string;
}

/** A line of a pasted list, with the pupil of this class who has its name, or else the likeliest other player who has. */
export interface Match extends ListedPupil {
  pupilId?: string;
  outsider?: { id: string; classes: StoredClass[] };
}

/**
 * Finds the stored players whom a list may mean. Of several outsiders with one name, it picks the one whose classmates
 * are on the list too, as they are when a class moves up a year. Failing that, it picks the one in no class.
 */
export function matchList(db: Connection, { pupilIds }: SchoolClass, list: readonly ListedPupil[]): Match[] {
  const byName = Map.groupBy(playerList(db), ({ name }) => foldedName(name));
  const idsNamed = (name: string): string[] => (byName.get(foldedName(name)) ?? []).map(({ id }) => id);
  const [classes, listed] = [liveClasses(db), new Set(list.flatMap(({ name }) => idsNamed(name)))];
  const likelihoodOf = (own: StoredClass[]): number =>
    own.length === 0
      ? 1.5
      : Math.max(...own.map((each) => each.pupilIds.filter((id) => listed.has(id)).length));
  return list.map((line) => {
    const pupilId = idsNamed(line.name).find((id) => pupilIds.includes(id));
    if (pupilId) return { ...line, pupilId };
    const [outsider] = idsNamed(line.name)
      .map((id) => ({ id, classes: classes.filter((each) => each.pupilIds.includes(id)) }))
      .sort((a, b) => likelihoodOf(b.classes) - likelihoodOf(a.classes));
    return { ...line, outsider };
  });
}

export const previewOf = (matches: readonly Match[]): Omit<ClassListPreview, 'leftOut'> => ({
  added: matches
    .filter(({ pupilId }) => !pupilId)
    .map(({ name, team, outsider }) => ({
      name,
      team,
      isPlayer: outsider !== undefined,
      playerIn: outsider?.classes.map(nameOfClass) ?? [],
    })),
  alreadyHere: matches.filter(({ pupilId }) => pupilId).map(({ name }) => name),
  teams: [...new Set(matches.flatMap(({ team }) => team ?? []))],
});

const teamsOf = (entrants: readonly Entrant[]): Map<string, string> =>
  new Map(entrants.flatMap(({ id, team }) => (team === null ? [] : [[id, team] as const])));

/** Refuses entrants who would give the class too many pupils or teams. */
export function checkRoom(
  schoolClass: SchoolClass,
  entrants: readonly Entrant[],
  usualTeamNames: readonly string[],
): Result<null, Message> {
  const count = new Set([...schoolClass.pupilIds, ...entrants.map(({ id }) => id)]).size;
  if (count > MOST_PUPILS) return refuse(message('schoolClass.full', { count, most: MOST_PUPILS }));
  return withListedTeams(schoolClass, teamsOf(entrants), usualTeamNames)
    ? ok(null)
    : refuse(message('schoolClass.teamsFull', { most: MOST_TEAMS }));
}

/** Adds the entrants to a class and to their teams. One who is not a player yet becomes one. */
export function enrol(
  db: Connection,
  classId: string,
  entrants: readonly Entrant[],
  usualTeamNames: readonly string[],
  now: number,
): void {
  const visitors = new Set(playerList(db).map(({ id }) => id));
  for (const { pupilIds, visitorIds } of liveClasses(db))
    for (const id of pupilIds) if (!visitorIds.includes(id)) visitors.delete(id);
  const withEntrants = (stored: SchoolClass): SchoolClass => {
    for (const { id, name } of entrants) addPlayer(db, newPlayer(id, name), now);
    const joined = entrants.reduce((each, { id }) => withPupil(each, id, visitors.has(id)), stored);
    return withListedTeams(joined, teamsOf(entrants), usualTeamNames) ?? joined;
  };
  changeClass(db, classId, withEntrants, now);
  numberNamesakes(
    db,
    entrants.map(({ id }) => id),
    now,
  );
}
