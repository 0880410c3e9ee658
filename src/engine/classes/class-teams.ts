// How a class and its teams change. Only dealing moves a pupil who need not move.
import { MOST_TEAMS } from '../hosting/limits';
import { randomStream } from '../random-stream';
import { present } from '../result';
import { foldedName } from '../records/player';
import { MOST_PUPILS, type ClassTeam, type SchoolClass } from './school-class';

const USUAL_TEAMS = 4;

const resized = (teams: readonly ClassTeam[], count: number): ClassTeam[] =>
  Array.from({ length: count }, (_, team) => teams[team] ?? { name: '', memberIds: [] });

const sizesOf = ({ teams }: SchoolClass): number[] => teams.map(({ memberIds }) => memberIds.length);

export const newClass = (name: string): SchoolClass => ({
  name,
  pupilIds: [],
  visitorIds: [],
  teams: resized([], USUAL_TEAMS),
});

export const withTeamChanged = (
  schoolClass: SchoolClass,
  position: number,
  change: Partial<ClassTeam>,
): SchoolClass => ({
  ...schoolClass,
  teams: schoolClass.teams.map((team, at) => (at === position ? { ...team, ...change } : team)),
});

/** Gives each pupil the id that `idFor` returns, or leaves them out if it returns null. */
export function withPupilIds(schoolClass: SchoolClass, idFor: (id: string) => string | null): SchoolClass {
  const mapped = (ids: string[]): string[] => [...new Set(ids.flatMap((id) => idFor(id) ?? []))];
  const pupilIds = mapped(schoolClass.pupilIds);
  const unseated = new Set(pupilIds);
  return {
    ...schoolClass,
    pupilIds,
    visitorIds: mapped(schoolClass.visitorIds),
    teams: schoolClass.teams.map((team) => ({
      ...team,
      memberIds: mapped(team.memberIds).filter((id) => unseated.delete(id)),
    })),
  };
}

/** Puts a pupil into the team at this position. It changes nothing if there is no such pupil or team. */
export function withPupilMoved(schoolClass: SchoolClass, id: string, position: number): SchoolClass {
  const target = schoolClass.teams[position];
  if (!target || target.memberIds.includes(id) || !schoolClass.pupilIds.includes(id)) return schoolClass;
  const teams = schoolClass.teams.map((team) => ({
    ...team,
    memberIds: team === target ? [...team.memberIds, id] : team.memberIds.filter((each) => each !== id),
  }));
  return { ...schoolClass, teams };
}

/** Puts each pupil who has no team into the smallest one. */
export function withEveryoneSeated(schoolClass: SchoolClass): SchoolClass {
  const seated = new Set(schoolClass.teams.flatMap(({ memberIds }) => memberIds));
  return schoolClass.pupilIds
    .filter((id) => !seated.has(id))
    .reduce((each, id) => {
      const sizes = sizesOf(each);
      return withPupilMoved(each, id, sizes.indexOf(Math.min(...sizes)));
    }, schoolClass);
}

/** Adds a pupil, who has no team yet. It changes nothing if they are in the class, or if the class is full. */
export function withPupil(schoolClass: SchoolClass, id: string, isVisitor: boolean): SchoolClass {
  const { pupilIds, visitorIds } = schoolClass;
  if (pupilIds.includes(id) || pupilIds.length >= MOST_PUPILS) return schoolClass;
  return {
    ...schoolClass,
    pupilIds: [...pupilIds, id],
    visitorIds: isVisitor ? [...visitorIds, id] : visitorIds,
  };
}

/** The members of a team that goes join the smallest teams. A new team takes just enough pupils from the largest. */
export function withTeamCount(schoolClass: SchoolClass, count: number): SchoolClass {
  const before = schoolClass.teams.length;
  let changed = withEveryoneSeated({ ...schoolClass, teams: resized(schoolClass.teams, count) });
  while (count > before) {
    const sizes = sizesOf(changed);
    const from = sizes.lastIndexOf(Math.max(...sizes.slice(0, before)), before - 1);
    const to = sizes.indexOf(Math.min(...sizes.slice(before)), before);
    if (present(sizes[from]) - present(sizes[to]) < 2) break;
    changed = withPupilMoved(changed, present(changed.teams[from]?.memberIds.at(-1)), to);
  }
  return changed;
}

export function withTeamsDealt(schoolClass: SchoolClass, count: number, seed: number): SchoolClass {
  const shuffled = randomStream(seed).shuffled(schoolClass.pupilIds);
  const teams = resized(schoolClass.teams, count).map((team, position) => ({
    ...team,
    memberIds: shuffled.filter((_, place) => place % count === position),
  }));
  return { ...schoolClass, teams };
}

const NUMBERED_TEAM = /^(?:(?:team|group|table|equipo|grupo|mesa|第)\s*)?#?0*(\d+)\s*[隊队組组]?$/i;

/** Reads the number in a team's name such as "3", "Team 3" or "第3組". Returns null for any other name. */
export function teamNumberIn(name: string): number | null {
  const digits = NUMBERED_TEAM.exec(name.normalize('NFKC'))?.[1];
  return digits === undefined ? null : Number(digits);
}

/** Returns the position of the team that a list means by this name, or -1 if it means a new team. */
function positionOf(name: string, teams: readonly ClassTeam[], usualNames: readonly string[]): number {
  const isMeant = (other: string): boolean => foldedName(other) === foldedName(name);
  const [own, number] = [teams.findIndex((team) => isMeant(team.name)), teamNumberIn(name)];
  if (own >= 0) return own;
  if (number && number <= MOST_TEAMS) return number - 1;
  return usualNames.findIndex((usual, position) => isMeant(usual) && !teams[position]?.name);
}

/**
 * Moves pupils to the teams that a pasted list names. A new team takes the place of one that the list leaves empty, and
 * empty teams at the end are dropped. Returns null if the class would have too many teams.
 */
export function withListedTeams(
  schoolClass: SchoolClass,
  teamOfPupil: ReadonlyMap<string, string>,
  usualNames: readonly string[],
): SchoolClass | null {
  if (teamOfPupil.size === 0) return schoolClass;
  const teams = resized(schoolClass.teams, MOST_TEAMS);
  const positions = new Map(
    [...teamOfPupil.values()].map((name) => [name, positionOf(name, teams, usualNames)]),
  );
  const isUsed = ({ memberIds }: ClassTeam, position: number): boolean =>
    [...positions.values()].includes(position) || memberIds.some((id) => !teamOfPupil.has(id));
  for (const [name, position] of positions) {
    if (position >= 0) continue;
    const free = teams.findIndex((team, at) => !isUsed(team, at));
    if (free < 0) return null;
    teams[free] = { name, memberIds: [] };
    positions.set(name, free);
  }
  return [...teamOfPupil].reduce(
    (each, [id, name]) => withPupilMoved(each, id, present(positions.get(name))),
    {
      ...schoolClass,
      teams: teams.slice(0, teams.findLastIndex(isUsed) + 1),
    },
  );
}
