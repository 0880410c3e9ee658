// A hosted show is a log of events, played over one of the hosted modes. Events come from three sources: the host makes
// moves, a seat responds to a prompt, and the door lets a new seat in. Only the host's moves count as turns, so many
// seats can respond at once without getting in each other's way, or in the host's.
//
// Each state remembers the state before the host's last move. Undo goes back to that state, and plays the joins and
// responses since then over it again. So neither an event nor an Undo has to replay the show.
import { isNumeral } from '../questions/kinds/numeral';
import { randomStream } from '../random-stream';
import { andThen, ok, type Result } from '../result';
import type { Entry, HostAction, HostedEvent, HostMove, ResponseEvent } from './events';
import { everyonePlays, type EveryoneScene } from './modes/everyone-plays';
import { hotSeat, type HotSeatScene } from './modes/hot-seat';
import { MOST_SEATS, type HostedModeName } from './limits';
import { isMark, MARKS } from './marks';
import {
  NO_CONTROLS,
  NOT_NOW,
  type HostedMode,
  type HostedRefusal,
  type ModeControls,
  type NextAction,
  type Prompt,
  type Responses,
} from './modes/mode';
import type { HostedOptions } from './options';
import { questionsOf } from './questions';
import type { HostedRecord } from './record';
import type { Seat, SeatId } from './seat';
import { isCasesState } from './modes/shared-case';
import { sharedCase, type CasesScene } from './modes/shared-case-view';
import { placesOf, positionsIn, type Places } from './standings';
import {
  isAbout,
  startTieBreak,
  tieBreakControls,
  tieBreakPrompt,
  withTieBroken,
  type TieBreak,
} from './tie-break';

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
  /** Whom the name picker has chosen so far, by their index among `namesToPick`. */
  readonly picked: readonly number[];
  readonly tieBreak: TieBreak | null;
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

export const hostedModeOf = ({ record }: Pick<HostedState, 'record'>): AnyMode => MODES[record.options.way];

/** Gives the tie-break while it is on screen. It then takes the mode's place. */
export const openTieBreak = ({ tieBreak }: HostedState): TieBreak | null =>
  tieBreak?.phase === 'settled' ? null : tieBreak;

export const isOver = (state: HostedState): boolean => state.play.phase === 'over' && !openTieBreak(state);

const placesByScore = (state: HostedState): Places =>
  placesOf(
    hostedModeOf(state)
      .results(state.play)
      .map((result) => result?.score ?? null),
  );

export function placesIn(state: HostedState): Places {
  const [places, { tieBreak }] = [placesByScore(state), state];
  return tieBreak && tieBreak.phase !== 'guessing' ? withTieBroken(places, tieBreak) : places;
}

export function promptIn(state: HostedState): Prompt | null {
  const tieBreak = openTieBreak(state);
  return tieBreak ? tieBreakPrompt(tieBreak) : hostedModeOf(state).prompt(state.play);
}

/** The responses to the current prompt, by position. They are secret: views take only what their viewer may see. */
export function responsesIn(state: HostedState): Responses {
  const tieBreak = openTieBreak(state);
  return tieBreak
    ? state.seats.map((_, position) => tieBreak.guesses[position] ?? null)
    : hostedModeOf(state).responses(state.play);
}

/** Gives -1 for a seat that is not in the show. */
export const positionOf = ({ seats }: HostedState, seat: SeatId): number =>
  seats.findIndex(({ id }) => id === seat);

/** The name picker chooses among a class's pupils if they play in teams, and otherwise among the seats. */
export const namesToPick = ({ record, seats }: HostedState): string[] =>
  (record.pupils.length > 0 && !record.options.isIndividual ? record.pupils : seats).map(({ name }) => name);

/** Nobody is picked twice until all have had a turn, and nobody is ever picked twice in a row. */
function nextPick(state: HostedState): number {
  const { record, picked } = state;
  const everyone = [...namesToPick(state).keys()];
  const had = picked.slice(-(picked.length % everyone.length || 1));
  const waiting = everyone.filter((index) => !had.includes(index));
  return randomStream(record.seed + picked.length + 1).pick(waiting);
}

function sharedActions(state: HostedState): HostAction[] {
  if (!isOver(state)) return namesToPick(state).length > 1 ? ['pick-name'] : [];
  if (isCasesState(state.play) && state.play.debriefStep) return [];
  return !state.tieBreak && positionsIn(placesByScore(state), 1).length > 1 ? ['tie-break'] : [];
}

/** The mode's controls, with the overlays, the name picker and the tie-break that all modes share. */
function sharedControls(state: HostedState): ModeControls {
  if (state.overlay === 'teams') return { ...NO_CONTROLS, next: 'begin' };
  const tieBreak = openTieBreak(state);
  if (tieBreak) return tieBreakControls(tieBreak);
  const { next, actions, canEnter } = hostedModeOf(state).controls(state.play);
  return { next: state.overlay ? 'back' : next, actions: [...actions, ...sharedActions(state)], canEnter };
}

export function controlsOf(state: HostedState): Controls {
  const { next, actions, canEnter } = sharedControls(state);
  const prompt = canEnter ? promptIn(state) : null;
  const responses = responsesIn(state);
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
function setResponse(state: HostedState, seat: SeatId, response: Entry | null): Played {
  const [prompt, position] = [promptIn(state), positionOf(state, seat)];
  if (position < 0 || !prompt?.isFor(position)) return NOT_NOW;
  if (response && (isMark(response) ? !prompt.takesMarks : !prompt.accepts(response))) return NOT_NOW;
  const tieBreak = openTieBreak(state);
  if (!tieBreak) return ok({ ...state, play: hostedModeOf(state).respond(state.play, position, response) });
  const guesses = { ...tieBreak.guesses, [position]: isNumeral(response) ? response : undefined };
  return ok({ ...state, tieBreak: { ...tieBreak, guesses } });
}

function enterRest(state: HostedState, response: Entry): Played {
  const { awaited } = controlsOf(state);
  return awaited.reduce<Played>(
    (reached, seat) => andThen(reached, (each) => setResponse(each, seat, response)),
    awaited.length > 0 ? ok(state) : NOT_NOW,
  );
}

function respond(state: HostedState, event: ResponseEvent): Played {
  const prompt = promptIn(state);
  return prompt?.id === event.prompt && prompt.isOpen && !isMark(event.response)
    ? setResponse(state, event.seat, event.response)
    : NOT_NOW;
}

function join(state: HostedState, seat: Seat): Played {
  const hasEnded = state.play.phase === 'over' && !sharedControls(state).actions.includes('contestant');
  if (hasEnded || state.seats.length >= MOST_SEATS || positionOf(state, seat.id) >= 0) return NOT_NOW;
  return ok({ ...state, seats: [...state.seats, seat], play: hostedModeOf(state).join(state.play) });
}

function playInMode(state: HostedState, move: Exclude<HostMove, { kind: 'enter' | 'enter-rest' }>): Played {
  const forMode = 'seat' in move ? { ...move, position: positionOf(state, move.seat) } : move;
  if ('position' in forMode && forMode.position < 0) return NOT_NOW;
  return andThen(hostedModeOf(state).play(state.play, forMode), (play) => {
    const [played, { tieBreak }] = [{ ...state, play }, state];
    const holds = tieBreak && play.phase === 'over' && isAbout(tieBreak, placesByScore(played));
    return ok(holds ? played : { ...played, tieBreak: null });
  });
}

function playHostMove(state: HostedState, move: HostMove): Played {
  const { next, actions, canEnter } = sharedControls(state);
  const moved = { ...state, turn: state.turn + 1, overlay: null, undo: { before: state, since: [] } };
  if (move.kind === 'enter') return canEnter ? setResponse(moved, move.seat, move.response) : NOT_NOW;
  if (move.kind === 'enter-rest') return canEnter ? enterRest(moved, move.response) : NOT_NOW;
  if (move.kind === 'next' ? next === null : !actions.includes(move.kind)) return NOT_NOW;
  if (move.kind === 'pick-name')
    return ok({ ...moved, overlay: 'name', picked: [...state.picked, nextPick(state)] });
  if (move.kind === 'tie-break') {
    const tied = positionsIn(placesByScore(state), 1);
    return ok({ ...moved, tieBreak: startTieBreak(tied, state.record.seed + state.turn) });
  }
  if (move.kind === 'next' && state.overlay) return ok(moved);
  const tieBreak = openTieBreak(state);
  if (!tieBreak) return playInMode(moved, move);
  return ok({ ...moved, tieBreak: { ...tieBreak, phase: next === 'reveal' ? 'revealed' : 'settled' } });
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
    // When questions are played again, the teams are already sitting together.
    overlay: !('only' in options) && seats.some(({ members }) => members.length > 0) ? 'teams' : null,
    picked: [],
    tieBreak: null,
    undo: null,
  };
  return events.reduce<Played>(
    (reached, event) => andThen(reached, (state) => apply(state, event)),
    ok(first),
  );
}
