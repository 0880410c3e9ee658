// The views of a hosted show: the room's, one seat's, and the report. The host gets the room's view, with the controls
// and the mode's secrets. Each view is built field by field, so that nothing reaches a viewer by accident.
import type { Prize, Unit } from '../prize';
import { present } from '../result';
import type { SeatResponse } from './events';
import { isMark } from './marks';
import {
  ranksOf,
  type ModeReport,
  type PromptContent,
  type RunningClock,
  type SeatStatus,
} from './modes/mode';
import type { HostedRecord } from './record';
import { hostedModeOf, isOver, positionOf, type HostedState, type Scene } from './rules';
import type { Seat, SeatId } from './seat';

export type SeatInRoom = Seat & SeatStatus;

export interface Standing {
  /** The seat's position in the list of seats, which gives it its badge and colour. */
  position: number;
  name: string;
  place: number;
  prize: Prize | null;
}

/** Everything that the room may see. Two states that differ only in secrets give equal views. */
export interface RoomView<S extends Scene = Scene> {
  scene: S;
  /** The seats that play for a prize. */
  seats: SeatInRoom[];
  showsTeams: boolean;
  /** The name that the picker has just chosen. `count` tells one pick from the next. */
  picked: { name: string; count: number } | null;
  /** The standings from the winner down. They are null until the show is over. */
  podium: Standing[] | null;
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

export interface Report extends ModeReport {
  unit: Unit;
  /** The names of the seats that played, by position. */
  names: string[];
  standings: Standing[];
}

function standingsOf(state: HostedState): Standing[] {
  const mode = hostedModeOf(state);
  const statuses = mode.statuses(state.play);
  return ranksOf(mode.scores(state.play))
    .map((place, position) => ({
      position,
      name: present(state.seats[position]).name,
      place,
      prize: present(statuses[position]).prize,
    }))
    .sort((a, b) => a.place - b.place);
}

export function roomView(state: HostedState): RoomView {
  const { seats, play, overlay, picked } = state;
  const mode = hostedModeOf(state);
  return {
    scene: mode.scene(play),
    seats: mode.statuses(play).map((status, position) => {
      const { id, name, members } = present(seats[position]);
      return { id, name, members, ...status };
    }),
    showsTeams: overlay === 'teams',
    picked: overlay === 'name' ? { name: present(picked.at(-1)), count: picked.length } : null,
    podium: isOver(state) ? standingsOf(state) : null,
  };
}

/** Gives null for a seat that is not in the show. */
export function seatView(state: HostedState, seat: SeatId): SeatView | null {
  const position = positionOf(state, seat);
  if (position < 0) return null;
  const [mode, { play }] = [hostedModeOf(state), state];
  const [prompt, status] = [mode.prompt(play), mode.statuses(play)[position]];
  const { unit, clock } = mode.scene(play);
  const entry = mode.responses(play)[position] ?? null;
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
    place: isOver(state) ? (ranksOf(mode.scores(play))[position] ?? null) : null,
  };
}

/** The report lists the hardest questions first. It is null until the show is over. */
export function reportOf(state: HostedState): Report | null {
  if (!isOver(state)) return null;
  const mode = hostedModeOf(state);
  const { questions, decisions } = mode.report(state.play);
  const standings = standingsOf(state);
  return {
    unit: mode.scene(state.play).unit,
    names: state.seats.slice(0, standings.length).map(({ name }) => name),
    standings,
    questions: questions.toSorted((a, b) => a.right - b.right),
    decisions,
  };
}

/** A new show for the same seats, on the questions that any of them missed. It is null if nobody missed one. */
export function missedAgain(state: HostedState): HostedRecord | null {
  const { options } = state.record;
  const missed = reportOf(state)?.questions.filter(({ right, responses }) => right < responses.length) ?? [];
  if (missed.length === 0 || !('source' in options)) return null;
  const only = missed
    .map(({ question }) => options.only?.[question.number - 1] ?? question.number - 1)
    .sort((a, b) => a - b);
  // The members are left out, so that the show does not open on the lists of teams again.
  const seats = state.seats.map((seat) => ({ ...seat, members: [] }));
  return { ...state.record, options: { ...options, only }, seats, events: [] };
}
