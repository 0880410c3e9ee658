// The views of a hosted show: the room's, one seat's, and the host's list of seats. Each view is built field by field, so
// that nothing reaches a viewer by accident.
import type { Prize, Unit } from '../prize';
import type { Numeral } from '../questions/kinds/numeral';
import { present } from '../result';
import { lessonOf, type LessonView } from './deal-lesson';
import type { SeatResponse } from './events';
import { USUAL_LOOK, type Look } from './look';
import { isMark } from './marks';
import type { Climb, PromptContent, RunningClock, SeatStatus } from './modes/mode';
import { labelAt, leadersOf, type Leaders, type Standing } from './ranking';
import {
  hostedModeOf,
  isOver,
  namesToPick,
  openTieBreak,
  placesIn,
  positionOf,
  promptIn,
  responsesIn,
  type HostedState,
  type Scene,
} from './rules';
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
  /** The name of the seat whose turn it is. */
  turn: string | null;
}

export type Runner = Standing & Climb;

export interface TieBreakView {
  /** The squares of `COUNTER_GRID` that hold a counter. */
  counters: readonly number[];
  isRevealed: boolean;
  seats: (SeatLabel & { id: SeatId; guess: Numeral | 'given' | null; isNearest: boolean })[];
}

/** Everything that the room may see. Two states that differ only in secrets give equal views. */
export interface RoomView<S extends Scene = Scene> {
  scene: S;
  look: Look;
  isIndividual: boolean;
  /** The teams, or the contestant. Where individuals all play at once, the list is empty. */
  seats: SeatInRoom[];
  tally: Tally;
  /** The race up the ladder. It is null while the standings are kept from the room. */
  race: Leaders<Runner> | null;
  showsTeams: boolean;
  /** The name that the picker has just chosen. `count` tells one pick from the next. */
  picked: { name: string; count: number } | null;
  tieBreak: TieBreakView | null;
  lesson: LessonView;
  /** The podium is null until the show is over, and while a debrief takes its place. */
  podium: Leaders | null;
}

/** Everything that one seat may see. It holds no secret, and no other seat's response. */
export interface SeatView extends PromptContent {
  name: string;
  unit: Unit;
  clock: RunningClock | null;
  /** The prompt is null while this seat is not being asked anything. */
  prompt: { id: string; isOpen: boolean; options: SeatResponse[] } | null;
  /** A mark is never shown here. After the reveal, `isRight` tells it. */
  response: SeatResponse | null;
  isRight: boolean | null;
  prize: Prize | null;
  /** The seat's final place. It is null until the show is over. */
  place: number | null;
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

function tallyOf(state: HostedState, seats: readonly SeatInRoom[]): Tally {
  const prompt = hostedModeOf(state).prompt(state.play);
  const asked = seats.filter(({ position }) => prompt?.isFor(position));
  const isBeingMarked = asked.some(({ response }) => response === 'unmarked');
  const isJudged = !isBeingMarked && asked.some(({ isRight }) => isRight !== null);
  const votes: Tally['votes'] = {};
  for (const { response } of asked)
    if (response && response !== 'given' && response !== 'unmarked' && !isMark(response))
      votes[response] = (votes[response] ?? 0) + 1;
  return {
    asked: asked.length,
    responded: asked.filter(({ response }) => response && response !== 'unmarked').length,
    right: isJudged ? asked.filter(({ isRight }) => isRight).length : null,
    isBeingMarked,
    votes,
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

export function roomView(state: HostedState): RoomView {
  const { record, play, overlay, picked } = state;
  const seats = playingSeats(state);
  const lesson = lessonOf(state);
  const name = overlay === 'name' ? present(namesToPick(state)[present(picked.at(-1))]) : null;
  return {
    scene: hostedModeOf(state).scene(play),
    look: record.look ?? USUAL_LOOK,
    isIndividual: playsAtOnce(state),
    seats: playsAtOnce(state) ? [] : seats,
    tally: tallyOf(state, seats),
    race: raceOf(state),
    showsTeams: overlay === 'teams',
    picked: name === null ? null : { name, count: picked.length },
    tieBreak: tieBreakOf(state),
    lesson,
    podium: isOver(state) && !lesson.debrief ? leadersOf(state, true) : null,
  };
}

/** Gives null for a seat that is not in the show. */
export function seatView(state: HostedState, seat: SeatId): SeatView | null {
  const position = positionOf(state, seat);
  if (position < 0) return null;
  const [mode, { play }] = [hostedModeOf(state), state];
  const [prompt, status] = [promptIn(state), mode.statuses(play)[position]];
  const { unit, clock } = mode.scene(play);
  const entry = responsesIn(state)[position] ?? null;
  return {
    name: present(state.seats[position]).name,
    unit,
    clock,
    ...mode.promptContent(play),
    prompt: prompt?.isFor(position)
      ? { id: prompt.id, isOpen: prompt.isOpen, options: prompt.options() }
      : null,
    response: isMark(entry) ? null : entry,
    isRight: status?.isRight ?? null,
    prize: status?.prize ?? null,
    place: isOver(state) ? (placesIn(state)[position] ?? null) : null,
  };
}
