// Who is in a new show: its seats, and the pupils who are there or away.
import type { ShownClass } from '../../contract/classes';
import { SEAT_BADGES } from '../../engine/hosting/limits';
import type { Team } from '../../engine/hosting/plan';
import type { HostedRecord } from '../../engine/hosting/record';
import { seatsFor, type Person, type Seat } from '../../engine/hosting/seat';
import type { ShowRequest } from '../../engine/hosting/show-request';
import { namedTeams } from '../../engine/hosting/teams';
import { andThen, ok, present, refuse, type Result } from '../../engine/result';
import type { Message } from '../../messages/message';
import { usualTeamName } from '../../messages/teams';
import type { Words } from '../../messages/words';

type Entrant = Omit<Seat, 'id'>;
type Pupil = Required<Person>;
type Seating = Pick<HostedRecord, 'seats' | 'schoolClass' | 'pupils' | 'absent'>;

const withoutMembers = ({ name, emblem }: Team): Entrant => ({
  name,
  ...(emblem && { emblem }),
  members: [],
});

const teamsOf = (typed: readonly Entrant[], words: Words): Result<Entrant[], Message> =>
  namedTeams(typed, (team) => words.say(usualTeamName(team)));

/** A team with nobody there is left out. Names and badges are settled first, so that the teams after it keep theirs. */
function classTeamsOf(
  { teams }: ShownClass,
  here: readonly Pupil[],
  words: Words,
): Result<Entrant[], Message> {
  const all = teams.map(({ name, emblem, memberIds }, position) => ({
    name,
    emblem: emblem ?? { badge: present(SEAT_BADGES[position]) },
    members: here.filter(({ playerId }) => memberIds.includes(playerId)),
  }));
  return andThen(teamsOf(all, words), (named) => ok(named.filter(({ members }) => members.length > 0)));
}

/** Only the first contestant has a seat. Each later one joins when their turn comes. */
function contestantOf(
  { contestant, contestantId, contestantEmblem }: ShowRequest,
  here: readonly Pupil[],
  nameOfRoom: string,
): Result<Entrant[], Message> {
  const seat = { members: [], ...(contestantEmblem && { emblem: contestantEmblem }) };
  if (!contestantId) return namedTeams([{ ...seat, name: contestant }], () => nameOfRoom);
  const pupil = here.find(({ playerId }) => playerId === contestantId);
  return pupil ? ok([{ ...seat, ...pupil }]) : refuse({ id: 'setUp.contestantAway' });
}

export function isPlayedByIndividuals(
  { way, isIndividual, hasPhones }: ShowRequest,
  schoolClass: ShownClass | undefined,
): boolean {
  if (way === 'hot-seat') return hasPhones;
  return isIndividual && (schoolClass ? schoolClass.pupils.length > 0 : hasPhones);
}

function entrantsOf(
  request: ShowRequest,
  schoolClass: ShownClass | undefined,
  here: readonly Pupil[],
  words: Words,
): Result<Entrant[], Message> {
  // With phones, anyone in the room may win the hot seat. Where there is no class, guests bring their own seats.
  if (request.hasPhones && isPlayedByIndividuals(request, schoolClass))
    return schoolClass && here.length === 0
      ? refuse({ id: 'setUp.nobodyHere' })
      : ok(here.map((pupil) => ({ ...pupil, members: [] })));
  if (request.way === 'hot-seat')
    return contestantOf(request, here, schoolClass?.name ?? words.t('host.wholeClass'));
  if (!schoolClass) return teamsOf(request.teams.map(withoutMembers), words);
  if (schoolClass.pupils.length === 0) return teamsOf(schoolClass.teams.map(withoutMembers), words);
  if (here.length === 0) return refuse({ id: 'setUp.nobodyHere' });
  return request.isIndividual
    ? ok(here.map((pupil) => ({ ...pupil, members: [] })))
    : classTeamsOf(schoolClass, here, words);
}

export function seatingFor(
  request: ShowRequest,
  schoolClass: ShownClass | undefined,
  words: Words,
): Result<Seating, Message> {
  const pupils = schoolClass?.pupils.map(({ id, name }) => ({ name, playerId: id })) ?? [];
  const absent = pupils.filter(({ playerId }) => request.absentIds?.includes(playerId));
  const here = pupils.filter((pupil) => !absent.includes(pupil));
  return andThen(entrantsOf(request, schoolClass, here, words), (entrants) =>
    ok({
      seats: seatsFor(entrants),
      pupils: here,
      ...(schoolClass && { schoolClass: { id: schoolClass.id, name: schoolClass.name }, absent }),
    }),
  );
}
