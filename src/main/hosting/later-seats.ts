// Seats that are filled once a show has begun: a pupil who arrives late, and the hot seat's next contestant.
import { randomUUID } from 'node:crypto';
import type { Contestant } from '../../contract/console';
import type { HostMove } from '../../engine/hosting/events';
import { rungsIn } from '../../engine/hosting/ladder';
import { LONGEST_TEAM_NAME, MOST_SEATS } from '../../engine/hosting/limits';
import { hostedModeOf, type HostedState } from '../../engine/hosting/state';
import type { Person, Seat } from '../../engine/hosting/seat';
import { drawForRoom } from '../../engine/questions/packs/draw';
import type { Drawn } from '../../engine/questions/packs/drawn';
import { keyOfPackQuestion } from '../../engine/questions/packs/key';
import { FEWEST_QUESTIONS, type PackQuestion } from '../../engine/questions/packs/pack';
import { randomStream } from '../../engine/random-stream';
import { parseName } from '../../engine/records/player';
import { andThen, ok, refuse, type Result } from '../../engine/result';
import { message, type Message } from '../../messages/message';
import type { Library } from '../packs/library';
import { packOf } from '../storage/sql/packs';

type Pupil = Required<Person>;

const isPupil = (person: Person): person is Pupil => person.playerId !== undefined;

/** A contestant keeps their seat when the host undoes their turn, so having a seat is not the same as having played. */
function seatsThatPlayed(state: HostedState): Seat[] {
  const results = hostedModeOf(state).results(state.play);
  return state.seats.filter((_, position) => results[position]);
}

function notYetPlaying(state: HostedState, people: readonly Person[] = []): Pupil[] {
  const playing = new Set(seatsThatPlayed(state).map(({ playerId }) => playerId));
  return people.filter(isPupil).filter(({ playerId }) => !playing.has(playerId));
}

/** The pupils whom the host could seat now: those with no turn yet in the hot seat, or else the absent individuals. */
export function pupilsToSeat(state: HostedState): Pupil[] {
  const { options, pupils, absent } = state.record;
  const hasEnded = state.play.phase === 'over';
  if (options.way === 'hot-seat') return hasEnded ? notYetPlaying(state, pupils) : [];
  return options.isIndividual && !hasEnded ? notYetPlaying(state, absent) : [];
}

function newSeat(state: HostedState, entrant: Omit<Seat, 'id' | 'members'>): Result<Seat, Message> {
  if (state.seats.length >= MOST_SEATS) return refuse(message('contestant.full', { most: MOST_SEATS }));
  return ok({ id: randomUUID(), ...entrant, members: [] });
}

export function seatOfPupil(state: HostedState, playerId: string | undefined): Result<Seat, Message> {
  const pupil = pupilsToSeat(state).find((each) => each.playerId === playerId);
  if (!pupil) return refuse({ id: 'host.notNow' });
  const seat = state.seats.find((each) => each.playerId === playerId);
  return seat ? ok(seat) : newSeat(state, pupil);
}

/** A typed name that is a pupil's stands for that pupil, even one who was marked absent. */
function seatOfName(
  state: HostedState,
  { name: typed, emblem }: Extract<Contestant, { by: 'name' }>,
): Result<Seat, Message> {
  const { pupils, absent = [] } = state.record;
  return andThen(parseName(typed, [], LONGEST_TEAM_NAME), (name) => {
    const isNamed = (person: Person): boolean => !parseName(name, [person]).ok;
    if (seatsThatPlayed(state).some(isNamed)) return refuse(message('contestant.hadTurn', { name }));
    return newSeat(state, {
      ...([...pupils, ...absent].find(isNamed) ?? { name }),
      ...(emblem && { emblem }),
    });
  });
}

/** Gives the contestant's seat, which may not have joined the show yet. */
export function seatOfContestant(state: HostedState, who: Contestant, seed: number): Result<Seat, Message> {
  if (who.by === 'seat') {
    const seat = state.seats.find(({ id }) => id === who.seat);
    return seat ? ok(seat) : refuse({ id: 'host.notNow' });
  }
  if (who.by === 'name') return seatOfName(state, who);
  if (who.by === 'pupil') return seatOfPupil(state, who.playerId);
  const waiting = pupilsToSeat(state);
  return seatOfPupil(state, waiting.length > 0 ? randomStream(seed).pick(waiting).playerId : undefined);
}

/**
 * Draws a pack's questions for the next contestant. Those that the show has not asked come first, and asked ones only fill
 * the top of the ladder. It gives undefined if there is no pack to draw from, and the show then uses its first questions.
 */
function drawFromPackFor(state: HostedState, library: Library, seed: number): Drawn | undefined {
  const { options } = state.record;
  if (options.way === 'deal' || options.source.mode !== 'pack') return undefined;
  const { packId, drawn } = options.source;
  const pack = library.open(packId);
  if (!pack.ok) return undefined;
  const asked = hostedModeOf(state).report(state.play).questions;
  const askedAt = new Map(asked.map(({ source }, index) => [source.key, index + 1]));
  const timeOf = (question: PackQuestion): number => askedAt.get(keyOfPackQuestion(question)) ?? 0;
  const questions = drawForRoom(packOf(pack.value), seed, { count: drawn.questions.length, askedAt });
  if (questions.length < FEWEST_QUESTIONS) return undefined;
  return {
    title: drawn.title,
    edition: pack.value.edition,
    questions: questions.toSorted((a, b) => timeOf(a) - timeOf(b)),
  };
}

/** Draws the next contestant's questions, as the fields of their move. Sums need none, since they come from the seed. */
export function drawForContestant(
  state: HostedState,
  library: Library,
  seed: number,
): Pick<Extract<HostMove, { kind: 'contestant' }>, 'drawn' | 'questions'> {
  const { options } = state.record;
  if (options.way !== 'deal' && 'questions' in options.source) {
    // With phones, the first contestant is seated by a move too, but has the questions that the show began with.
    if (state.play.phase !== 'over') return {};
    const [{ mode, subjects }, count] = [options.source, rungsIn(options.ladder)];
    return { questions: library.quiz.drawNew({ mode, subjects, count }, seed) };
  }
  const drawn = drawFromPackFor(state, library, seed);
  return drawn ? { drawn } : {};
}
