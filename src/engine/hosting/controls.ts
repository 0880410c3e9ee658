// What the host may do at each step: the mode's controls, with those that all modes share.
import { randomStream } from '../random-stream';
import type { Entry, HostAction } from './events';
import { fingerControls } from './fastest-finger';
import { MARKS } from './marks';
import { NO_CONTROLS, type ModeControls, type NextAction } from './modes/mode';
import { isCasesState } from './modes/shared-case';
import type { SeatId } from './seat';
import { positionsIn } from './standings';
import {
  hostedModeOf,
  isOver,
  isWaitingToBegin,
  openTieBreak,
  placesByScore,
  promptIn,
  responsesIn,
  seatsWithoutTurn,
  type HostedState,
} from './state';
import { tieBreakControls } from './tie-break';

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
  /** The seats that the host can put in the hot seat now, in a show with phones. */
  candidates: SeatId[];
}

const picksPupils = ({ record }: HostedState): boolean =>
  record.pupils.length > 0 && !record.options.isIndividual;

/** The name picker chooses among a class's pupils if they play in teams, and otherwise among the seats. */
export const namesToPick = (state: HostedState): string[] =>
  (picksPupils(state) ? state.record.pupils : state.seats).map(({ name }) => name);

const pickable = (state: HostedState): number[] =>
  [...namesToPick(state).keys()].filter((index) => picksPupils(state) || !state.removed.includes(index));

/** Nobody is picked twice until all have had a turn, and nobody is ever picked twice in a row. */
export function nextPick(state: HostedState): number {
  const [{ record, picked }, everyone] = [state, pickable(state)];
  const had = picked.slice(-(picked.length % everyone.length || 1));
  const waiting = everyone.filter((index) => !had.includes(index));
  return randomStream(record.seed + picked.length + 1).pick(waiting);
}

export const playsFastestFinger = ({ record: { options } }: HostedState): boolean =>
  options.way === 'hot-seat' && options.hasPhones === true;

function sharedActions(state: HostedState): HostAction[] {
  if (!isOver(state)) return pickable(state).length > 1 ? ['pick-name'] : [];
  if (isCasesState(state.play) && state.play.debriefStep) return [];
  const actions: HostAction[] =
    playsFastestFinger(state) && seatsWithoutTurn(state).length > 0 ? ['fastest-finger'] : [];
  return !state.tieBreak && positionsIn(placesByScore(state), 1).length > 1
    ? [...actions, 'tie-break']
    : actions;
}

/** The mode's controls, with the overlays, the name picker, Fastest Finger and the tie-break that all modes share. */
export function sharedControls(state: HostedState): ModeControls {
  if (isWaitingToBegin(state))
    return { ...NO_CONTROLS, next: state.seats.length > state.removed.length ? 'begin' : null };
  if (state.finger) return fingerControls(state.finger);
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
  const candidates =
    playsFastestFinger(state) && actions.includes('contestant') ? seatsWithoutTurn(state) : [];
  return {
    next,
    actions,
    responses: [...(prompt?.takesMarks ? MARKS : []), ...(prompt?.options() ?? [])],
    seats: seatsWhere(() => true),
    awaited: seatsWhere((position) => !responses[position]),
    candidates: state.seats.filter((_, position) => candidates.includes(position)).map(({ id }) => id),
  };
}
