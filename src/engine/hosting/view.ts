// The views of a hosted show: the room's, and the host's list of seats. A seat's is in `seat-view.ts`. Each view is built field by field, so
// that nothing reaches a viewer by accident.
import type { Numeral } from '../questions/kinds/numeral';
import { present } from '../result';
import { lessonOf, type LessonView } from './deal-lesson';
import type { SeatResponse } from './events';
import { finishersOf } from './fastest-finger';
import { MOST_RANKED } from './limits';
import { USUAL_LOOK, type Look } from './look';
import { isMark } from './marks';
import type { Climb, SeatStatus } from './modes/mode';
import { quizScene, type QuizScene } from './modes/quiz';
import { labelAt, leadersOf, type Leaders, type Standing } from './ranking';
import { namesToPick } from './controls';
import {
  hostedModeOf,
  isOver,
  openTieBreak,
  placesIn,
  responsesIn,
  seatsWithoutTurn,
  type HostedState,
  type Scene,
} from './state';
import type { SeatId, SeatLabel } from './seat';

export interface SeatInRoom extends SeatLabel, SeatStatus {
  id: SeatId;
  members: string[];
}

/** The seats that play, as counts. Where individuals play, this is all that the room learns about their responses. */
export interface Tally {
  /** How many seats the current prompt is for. */
  asked: number;
  responded: number;
  /** How many had it right. It is null until the answer is revealed and every seat is marked. */
  right: number | null;
  isBeingMarked: boolean;
  /** How many gave each response, among those that the room may see. */
  votes: Partial<Record<SeatResponse, number>>;
  /** The wrong responses that more than one seat gave, with the commonest first. */
  commonMisses: { response: SeatResponse; count: number }[];
  /** The name of the seat whose turn it is. */
  turn: string | null;
}

export type Runner = Standing & Climb;

export interface TieBreakView {
  /** How many counters to draw in the jar. */
  counters: number;
  isRevealed: boolean;
  seats: (SeatLabel & { id: SeatId; guess: Numeral | 'given' | null; isNearest: boolean })[];
}

export interface FastestFingerView {
  question: QuizScene['question'];
  phase: QuizScene['phase'];
  asked: number;
  responded: number;
  /** How many had the order right, and the quickest five of them. Both wait for the reveal. */
  right: number;
  fastest: (SeatLabel & { id: SeatId; afterMs: number | null })[];
}

/** Everything that the room may see. Two states that differ only in secrets give equal views. */
export interface RoomView<S extends Scene = Scene> {
  scene: S;
  look: Look;
  isIndividual: boolean;
  hasPhones: boolean;
  /** The teams, or the contestant. Where individuals all play at once, the list is empty. */
  seats: SeatInRoom[];
  tally: Tally;
  /** The race up the ladder. It is null while the standings are kept from the room. */
  race: Leaders<Runner> | null;
  /** Whether the show is waiting for phones to join. */
  showsLobby: boolean;
  showsTeams: boolean;
  finger: FastestFingerView | null;
  /** The name that the picker has just chosen. `count` tells one pick from the next. */
  picked: { name: string; count: number } | null;
  tieBreak: TieBreakView | null;
  lesson: LessonView;
  /** The podium is null until the show is over, and while a debrief takes its place. */
  podium: Leaders | null;
}

function playingSeats(state: HostedState): SeatInRoom[] {
  const statuses = hostedModeOf(state).statuses(state.play);
  return state.seats.flatMap(({ id, members }, position) => {
    const status = statuses[position];
    return status
      ? { id, members: members.map(({ name }) => name), ...labelAt(state, position), ...status }
      : [];
  });
}

const playsAtOnce = ({ record: { options } }: HostedState): boolean =>
  options.isIndividual === true && options.way !== 'hot-seat';

/**
 * The seats that the host enters responses for. On one screen the room sees this list too, so individuals are listed
 * without their prizes.
 */
export const rollOf = (state: HostedState): SeatInRoom[] =>
  playingSeats(state).map((seat) => (playsAtOnce(state) ? { ...seat, prize: null } : seat));

function votesOf(seats: readonly SeatInRoom[]): Map<SeatResponse, number> {
  const votes = new Map<SeatResponse, number>();
  for (const { response } of seats)
    if (response && response !== 'given' && response !== 'unmarked' && !isMark(response))
      votes.set(response, (votes.get(response) ?? 0) + 1);
  return votes;
}

/** A response that only one seat gave is left out, so that nobody can put a number of their own on the room's screen. */
const commonMissesOf = (asked: readonly SeatInRoom[]): Tally['commonMisses'] =>
  [...votesOf(asked.filter(({ isRight, response }) => isRight === false && response !== 'none'))]
    .map(([response, count]) => ({ response, count }))
    .filter(({ count }) => count > 1)
    .sort((a, b) => b.count - a.count);

function tallyOf(state: HostedState, seats: readonly SeatInRoom[]): Tally {
  const prompt = hostedModeOf(state).prompt(state.play);
  const asked = seats.filter(({ position }) => prompt?.isFor(position));
  const isBeingMarked = asked.some(({ response }) => response === 'unmarked');
  const isJudged = !isBeingMarked && asked.some(({ isRight }) => isRight !== null);
  return {
    asked: asked.length,
    responded: asked.filter(({ response }) => response && response !== 'unmarked').length,
    right: isJudged ? asked.filter(({ isRight }) => isRight).length : null,
    isBeingMarked,
    votes: Object.fromEntries(votesOf(asked)),
    commonMisses: commonMissesOf(asked),
    turn: seats.find(({ hasTurn }) => hasTurn)?.name ?? null,
  };
}

function raceOf(state: HostedState): RoomView['race'] {
  const climbs = state.play.phase === 'over' ? null : hostedModeOf(state).race?.(state.play);
  if (!climbs) return null;
  const { named, unnamed } = leadersOf(state, false);
  return {
    named: named.map((standing) => ({ ...standing, ...present(climbs[standing.position]) })),
    unnamed,
  };
}

function tieBreakOf(state: HostedState): TieBreakView | null {
  const tieBreak = openTieBreak(state);
  if (!tieBreak) return null;
  const [places, isRevealed] = [placesIn(state), tieBreak.phase === 'revealed'];
  const seats = tieBreak.tied.map((position): TieBreakView['seats'][number] => {
    const guess = tieBreak.guesses[position] ?? null;
    return {
      id: present(state.seats[position]).id,
      ...labelAt(state, position),
      guess: isRevealed ? guess : guess && 'given',
      isNearest: isRevealed && guess !== null && places[position] === 1,
    };
  });
  return { counters: tieBreak.counters, isRevealed, seats };
}

function fingerOf(state: HostedState): FastestFingerView | null {
  const { finger, seats } = state;
  if (!finger) return null;
  const [{ question, phase }, finishers] = [quizScene(finger), finishersOf(finger)];
  return {
    question,
    phase,
    asked: seatsWithoutTurn(state).length,
    responded: responsesIn(state).filter(Boolean).length,
    right: finishers.length,
    fastest: finishers.slice(0, MOST_RANKED).map(({ position, afterMs }) => ({
      id: present(seats[position]).id,
      ...labelAt(state, position),
      afterMs,
    })),
  };
}

export function roomView(state: HostedState): RoomView {
  const { record, play, overlay, picked } = state;
  const seats = playingSeats(state);
  const lesson = lessonOf(state);
  const name = overlay === 'name' ? present(namesToPick(state)[present(picked.at(-1))]) : null;
  return {
    scene: hostedModeOf(state).scene(play),
    look: record.look ?? USUAL_LOOK,
    isIndividual: playsAtOnce(state),
    hasPhones: record.options.hasPhones === true,
    seats: playsAtOnce(state) ? [] : seats,
    tally: tallyOf(state, seats),
    race: raceOf(state),
    showsLobby: overlay === 'lobby',
    finger: fingerOf(state),
    showsTeams: overlay === 'teams',
    picked: name === null ? null : { name, count: picked.length },
    tieBreak: tieBreakOf(state),
    lesson,
    podium: isOver(state) && !lesson.debrief ? leadersOf(state, true) : null,
  };
}
