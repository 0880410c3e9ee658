// A hosted show is a log of events, played over one of the hosted modes. Events come from three sources: the host makes
// moves, a seat responds to a prompt, and the door adds, renames or removes a seat. Only the host's moves count as turns, so many
// seats can respond at once without getting in each other's way, or in the host's.
//
// Each state remembers the state before the host's last move. Undo goes back to that state, and plays the joins and
// responses since then over it again. So neither an event nor an Undo has to replay the show.
import { isNumeral } from '../questions/kinds/numeral';
import { andThen, ok, type Result } from '../result';
import { controlsOf, nextPick, playsFastestFinger, sharedControls } from './controls';
import type { DoorEvent, Entry, HostedEvent, HostMove, ResponseEvent } from './events';
import { advanceFinger, startFastestFinger } from './fastest-finger';
import { MOST_SEATS } from './limits';
import { isMark } from './marks';
import { NOT_NOW, type HostedRefusal } from './modes/mode';
import { questionsOf } from './questions';
import type { HostedRecord } from './record';
import type { Seat, SeatId } from './seat';
import { positionsIn } from './standings';
import {
  hostedModeOf,
  isWaitingToBegin,
  openTieBreak,
  placesByScore,
  positionOf,
  promptIn,
  type HostedState,
} from './state';
import { isAbout, startTieBreak } from './tie-break';

type Played = Result<HostedState, HostedRefusal>;

/** Gives a seat's response to the current prompt, in place of any earlier one. The prompt may be locked. */
function setResponse(
  state: HostedState,
  seat: SeatId,
  response: Entry | null,
  afterMs: number | null = null,
): Played {
  const [prompt, position] = [promptIn(state), positionOf(state, seat)];
  if (position < 0 || !prompt?.isFor(position)) return NOT_NOW;
  if (response && (isMark(response) ? !prompt.takesMarks : !prompt.accepts(response))) return NOT_NOW;
  const [tieBreak, { finger }] = [openTieBreak(state), state];
  if (finger) {
    const given = { ...finger.given, [position]: response ? { response, afterMs } : undefined };
    return ok({ ...state, finger: { ...finger, given } });
  }
  if (!tieBreak)
    return ok({ ...state, play: hostedModeOf(state).respond(state.play, position, response, afterMs) });
  const guesses = { ...tieBreak.guesses, [position]: isNumeral(response) ? response : undefined };
  return ok({ ...state, tieBreak: { ...tieBreak, guesses } });
}

function enterRest(
  state: HostedState,
  { response, seats }: Extract<HostMove, { kind: 'enter-rest' }>,
): Played {
  const awaited = controlsOf(state).awaited.filter((seat) => seats?.includes(seat) ?? true);
  return awaited.reduce<Played>(
    (reached, seat) => andThen(reached, (each) => setResponse(each, seat, response)),
    awaited.length > 0 ? ok(state) : NOT_NOW,
  );
}

function respond(state: HostedState, event: ResponseEvent): Played {
  const prompt = promptIn(state);
  return prompt?.id === event.prompt && prompt.isOpen && prompt.kind !== 'case' && !isMark(event.response)
    ? setResponse(state, event.seat, event.response, event.afterMs)
    : NOT_NOW;
}

/** Opening a case moves the show on for everyone. So a seat's choice of one is played as the host's move, which Undo can take back. */
export function eventOfResponse(state: HostedState, event: ResponseEvent): HostedEvent {
  const prompt = promptIn(state);
  const opensCase =
    prompt?.kind === 'case' &&
    prompt.id === event.prompt &&
    prompt.isFor(positionOf(state, event.seat)) &&
    prompt.accepts(event.response);
  return opensCase ? { by: 'host', move: { kind: 'case', number: Number(event.response) } } : event;
}

export const canJoin = (state: HostedState): boolean =>
  (state.play.phase !== 'over' || state.record.options.way === 'hot-seat') &&
  state.seats.length - state.removed.length < MOST_SEATS;

function join(state: HostedState, seat: Seat): Played {
  if (!canJoin(state) || positionOf(state, seat.id) >= 0) return NOT_NOW;
  const play = hostedModeOf(state).join(state.play, isWaitingToBegin(state));
  return ok({ ...state, seats: [...state.seats, seat], play });
}

/** A correction or a removal can change who is tied, and the tie-break then no longer says anything. */
function withPlay(state: HostedState, play: HostedState['play']): HostedState {
  const [played, { tieBreak }] = [{ ...state, play }, state];
  const holds = tieBreak && play.phase === 'over' && isAbout(tieBreak, placesByScore(played));
  return holds ? played : { ...played, tieBreak: null };
}

function playAtDoor(state: HostedState, event: DoorEvent): Played {
  if ('joined' in event) return join(state, event.joined);
  const position = positionOf(state, 'renamed' in event ? event.renamed.id : event.removed);
  const [seat, { finger }] = [state.seats[position], state];
  if (!seat || state.removed.includes(position)) return NOT_NOW;
  if ('renamed' in event)
    return ok({ ...state, seats: state.seats.with(position, { ...seat, name: event.renamed.name }) });
  const without = {
    ...state,
    removed: [...state.removed, position],
    finger: finger && { ...finger, given: { ...finger.given, [position]: undefined } },
  };
  return andThen(hostedModeOf(state).leave(state.play, position), (play) => ok(withPlay(without, play)));
}

const withFastestFinger = (state: HostedState): HostedState => ({
  ...state,
  finger: startFastestFinger(state.turn, state.record.seed),
});

/** When questions are played again, the teams are already sitting together. */
const listsTeams = ({ options, seats }: HostedRecord): boolean =>
  !('only' in options) && seats.some(({ members }) => members.length > 0);

function leaveLobby(state: HostedState): HostedState {
  if (playsFastestFinger(state)) return withFastestFinger(state);
  return listsTeams(state.record) ? { ...state, overlay: 'teams' } : state;
}

function playInMode(state: HostedState, move: Exclude<HostMove, { kind: 'enter' | 'enter-rest' }>): Played {
  const forMode = 'seat' in move ? { ...move, position: positionOf(state, move.seat) } : move;
  if ('position' in forMode && (forMode.position < 0 || state.removed.includes(forMode.position)))
    return NOT_NOW;
  return andThen(hostedModeOf(state).play(state.play, forMode), (play) =>
    ok(withPlay({ ...state, finger: null }, play)),
  );
}

function playHostMove(state: HostedState, move: HostMove): Played {
  const { next, actions, canEnter } = sharedControls(state);
  const moved = { ...state, turn: state.turn + 1, overlay: null, undo: { before: state, since: [] } };
  if (move.kind === 'enter') return canEnter ? setResponse(moved, move.seat, move.response) : NOT_NOW;
  if (move.kind === 'enter-rest') return canEnter ? enterRest(moved, move) : NOT_NOW;
  if (move.kind === 'next' ? next === null : !actions.includes(move.kind)) return NOT_NOW;
  if (move.kind === 'pick-name')
    return ok({ ...moved, overlay: 'name', picked: [...state.picked, nextPick(state)] });
  if (move.kind === 'tie-break') {
    const tied = positionsIn(placesByScore(state), 1);
    return ok({ ...moved, tieBreak: startTieBreak(tied, state.record.seed + state.turn) });
  }
  if (move.kind === 'next' && state.overlay) return ok(state.overlay === 'lobby' ? leaveLobby(moved) : moved);
  if ((move.kind === 'next' ? next : move.kind) === 'fastest-finger') return ok(withFastestFinger(moved));
  if (move.kind === 'next' && state.finger) return ok({ ...moved, finger: advanceFinger(state.finger) });
  const tieBreak = openTieBreak(state);
  if (!tieBreak) return playInMode(moved, move);
  return ok({ ...moved, tieBreak: { ...tieBreak, phase: next === 'reveal' ? 'revealed' : 'settled' } });
}

/** Plays an event without adding it to the record. */
function apply(state: HostedState, event: HostedEvent): Played {
  if (event.by === 'host') return playHostMove(state, event.move);
  const undo = state.undo && { ...state.undo, since: [...state.undo.since, event] };
  return event.by === 'seat' ? respond({ ...state, undo }, event) : playAtDoor({ ...state, undo }, event);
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
    removed: [],
    overlay: options.hasPhones ? 'lobby' : listsTeams(record) ? 'teams' : null,
    finger: null,
    picked: [],
    tieBreak: null,
    undo: null,
  };
  return events.reduce<Played>(
    (reached, event) => andThen(reached, (state) => apply(state, event)),
    ok(first),
  );
}
