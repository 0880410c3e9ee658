// A hosted show is a log of events, played over one of the hosted modes. Events come from three sources: the host makes
// moves, a seat responds to a prompt, and the door lets a new seat in. Only the host's moves count as turns, so many
// seats can respond at once without getting in each other's way, or in the host's.
//
// Each state remembers the state before the host's last move. Undo goes back to that state, and plays the joins and
// responses since then over it again. So neither an event nor an Undo has to replay the show.
import { randomStream } from '../random-stream';
import { andThen, ok, refuse, type Result } from '../result';
import type { Entry, HostAction, HostedEvent, HostMove, ResponseEvent } from './events';
import { everyonePlays, type EveryoneScene } from './modes/everyone-plays';
import { hotSeat, type HotSeatScene } from './modes/hot-seat';
import { MOST_SEATS, type HostedModeName } from './limits';
import { isMark, MARKS } from './marks';
import {
  NO_CONTROLS,
  type HostedMode,
  type HostedRefusal,
  type ModeControls,
  type NextAction,
} from './modes/mode';
import type { HostedOptions } from './options';
import { questionsOf } from './modes/quiz';
import type { HostedRecord } from './record';
import type { Seat, SeatId } from './seat';
import { sharedCase, type CasesScene } from './modes/shared-case-view';

export type Scene = EveryoneScene | HotSeatScene | CasesScene;
type AnyMode = HostedMode<HostedOptions, { phase: string }, Scene>;

const MODES: Record<HostedModeName, AnyMode> = {
  everyone: everyonePlays,
  'hot-seat': hotSeat,
  deal: sharedCase,
};

export interface HostedState {
  readonly record: HostedRecord;
  /** How many of the record's events are the host's moves. */
  readonly turn: number;
  /** The first seats, and then those that have joined. */
  readonly seats: readonly Seat[];
  /** The mode's own state. */
  readonly play: { phase: string };
  /** What covers the scene until the host's next move: the lists of team members, or a picked name. */
  readonly overlay: 'teams' | 'name' | null;
  /** The names that the name picker has chosen so far. */
  readonly picked: readonly string[];
  /** The state before the host's last move, and the joins and responses since that move. */
  readonly undo: { before: HostedState; since: readonly HostedEvent[] } | null;
}

/** What the host may do now. It holds no secret, because on one screen the room sees it too. */
export interface Controls {
  next: NextAction | null;
  actions: HostAction[];
  /** The responses and marks that the host can enter with one key. A contestant's number or order is not listed. */
  responses: Entry[];
  /** The seats that the host can enter a response for. */
  seats: SeatId[];
  /** The seats among those that have not responded yet. */
  awaited: SeatId[];
}

type Played = Result<HostedState, HostedRefusal>;

const NOT_NOW = refuse({ id: 'host.notNow' });

export const hostedModeOf = ({ record }: Pick<HostedState, 'record'>): AnyMode => MODES[record.options.way];

export const isOver = ({ play }: HostedState): boolean => play.phase === 'over';

/** Gives -1 for a seat that is not in the show. */
export const positionOf = ({ seats }: HostedState, seat: SeatId): number =>
  seats.findIndex(({ id }) => id === seat);

/** With no class list, the name picker chooses among the seats. */
const namesToPick = ({ record, seats }: HostedState): string[] =>
  record.names.length > 0 ? record.names : seats.map(({ name }) => name);

/** Nobody is picked twice until all have had a turn, and nobody is ever picked twice in a row. */
function nextName(state: HostedState): string {
  const { record, picked } = state;
  const names = namesToPick(state);
  const intoRound = picked.length % names.length;
  const had = picked.slice(-(intoRound || 1));
  const waiting = names.filter((name) => !had.includes(name));
  return randomStream(record.seed + picked.length + 1).pick(waiting.length > 0 ? waiting : names);
}

/** The mode's controls, with the overlays and the name picker that all modes share. */
function sharedControls(state: HostedState): ModeControls {
  if (state.overlay === 'teams') return { ...NO_CONTROLS, next: 'begin' };
  const { next, actions, canEnter } = hostedModeOf(state).controls(state.play);
  const canPick = !isOver(state) && namesToPick(state).length > 1;
  return {
    next: state.overlay ? 'back' : next,
    actions: canPick ? [...actions, 'pick-name'] : actions,
    canEnter,
  };
}

export function controlsOf(state: HostedState): Controls {
  const mode = hostedModeOf(state);
  const { next, actions, canEnter } = sharedControls(state);
  const prompt = canEnter ? mode.prompt(state.play) : null;
  const responses = mode.responses(state.play);
  const seatsWhere = (isWanted: (position: number) => boolean): SeatId[] =>
    state.seats.filter((_, position) => prompt?.isFor(position) && isWanted(position)).map(({ id }) => id);
  return {
    next,
    actions,
    responses: [...(prompt?.takesMarks ? MARKS : []), ...(prompt?.options() ?? [])],
    seats: seatsWhere(() => true),
    awaited: seatsWhere((position) => !responses[position]),
  };
}

/** Gives a seat's response to the current prompt, in place of any earlier one. The prompt may be locked. */
function setResponse(state: HostedState, seat: SeatId, response: Entry): Played {
  const mode = hostedModeOf(state);
  const [prompt, position] = [mode.prompt(state.play), positionOf(state, seat)];
  if (position < 0 || !prompt?.isFor(position)) return NOT_NOW;
  if (isMark(response) ? !prompt.takesMarks : !prompt.accepts(response)) return NOT_NOW;
  return ok({ ...state, play: mode.respond(state.play, position, response) });
}

function respond(state: HostedState, event: ResponseEvent): Played {
  const prompt = hostedModeOf(state).prompt(state.play);
  return prompt?.id === event.prompt && prompt.isOpen && !isMark(event.response)
    ? setResponse(state, event.seat, event.response)
    : NOT_NOW;
}

function join(state: HostedState, seat: Seat): Played {
  if (isOver(state) || state.seats.length >= MOST_SEATS || positionOf(state, seat.id) >= 0) return NOT_NOW;
  return ok({ ...state, seats: [...state.seats, seat], play: hostedModeOf(state).join(state.play) });
}

function playHostMove(state: HostedState, move: HostMove): Played {
  const { next, actions, canEnter } = sharedControls(state);
  const moved = { ...state, turn: state.turn + 1, overlay: null, undo: { before: state, since: [] } };
  if (move.kind === 'enter') return canEnter ? setResponse(moved, move.seat, move.response) : NOT_NOW;
  if (move.kind === 'next' ? next === null : !actions.includes(move.kind)) return NOT_NOW;
  if (move.kind === 'pick-name')
    return ok({ ...moved, overlay: 'name', picked: [...state.picked, nextName(state)] });
  if (move.kind === 'next' && state.overlay) return ok(moved);
  return andThen(hostedModeOf(state).play(state.play, move), (play) => ok({ ...moved, play }));
}

/** Plays an event without adding it to the record. */
function apply(state: HostedState, event: HostedEvent): Played {
  if (event.by === 'host') return playHostMove(state, event.move);
  const undo = state.undo && { ...state.undo, since: [...state.undo.since, event] };
  return event.by === 'seat' ? respond({ ...state, undo }, event) : join({ ...state, undo }, event.joined);
}

/** Plays an event, and adds it to the record. */
export function playHosted(state: HostedState, event: HostedEvent): Played {
  const { record } = state;
  return andThen(apply(state, event), (next) =>
    ok({ ...next, record: { ...record, events: [...record.events, event] } }),
  );
}

/**
 * Takes the host's last move out of the record, and keeps the joins and responses that came after it. A response is
 * dropped only if that move opened its prompt. `unchanged` counts the events before the move.
 */
export function undoHosted({
  record,
  undo,
}: HostedState): Result<{ state: HostedState; unchanged: number }, HostedRefusal> {
  if (!undo) return NOT_NOW;
  const unchanged = record.events.length - undo.since.length - 1;
  const events = record.events.slice(0, unchanged);
  let state = undo.before;
  for (const event of undo.since) {
    const next = apply(state, event);
    if (!next.ok) continue;
    events.push(event);
    state = next.value;
  }
  return ok({ state: { ...state, record: { ...record, events } }, unchanged });
}

/** Rebuilds a show from its record. It is refused if any of its events is, or if it has no question to ask. */
export function replayHosted(record: HostedRecord): Played {
  const { options, seats, seed, events } = record;
  if ('only' in options && questionsOf(options, seed).length === 0) return NOT_NOW;
  const first: HostedState = {
    record,
    turn: 0,
    seats,
    play: hostedModeOf({ record }).start(options, seats.length, seed),
    overlay: seats.some(({ members }) => members.length > 0) ? 'teams' : null,
    picked: [],
    undo: null,
  };
  return events.reduce<Played>(
    (reached, event) => andThen(reached, (state) => apply(state, event)),
    ok(first),
  );
}
