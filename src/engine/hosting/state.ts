// A hosted show at one moment, and the questions that the rules and the views both ask of it. Fastest Finger and the
// tie-break each take the mode's place for a time, so ask here for the prompt and its responses, and not the mode.
import { fingerPrompt, type FastestFinger } from './fastest-finger';
import type { HostedEvent } from './events';
import type { HostedModeName } from './limits';
import { everyonePlays, type EveryoneScene } from './modes/everyone-plays';
import { hotSeat, type HotSeatScene } from './modes/hot-seat';
import type { HostedMode, Prompt, Responses } from './modes/mode';
import { sharedCase, type CasesScene } from './modes/shared-case-view';
import type { HostedOptions } from './options';
import type { HostedRecord } from './record';
import type { Seat, SeatId } from './seat';
import { placesOf, type Places } from './standings';
import { tieBreakPrompt, withTieBroken, type TieBreak } from './tie-break';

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
  /** The positions of the seats that the host has removed. They stay in the list, so that no other position changes. */
  readonly removed: readonly number[];
  /** The mode's own state. */
  readonly play: { phase: string };
  /** What covers the scene until the host's next move: the phones' lobby, the lists of team members, or a picked name. */
  readonly overlay: 'lobby' | 'teams' | 'name' | null;
  /** Whom the name picker has chosen so far, by their index among `namesToPick`. */
  readonly picked: readonly number[];
  readonly tieBreak: TieBreak | null;
  /** Fastest Finger, while it is on screen. */
  readonly finger: FastestFinger | null;
  /** The state before the host's last move, and the joins and responses since that move. */
  readonly undo: { before: HostedState; since: readonly HostedEvent[] } | null;
}

export const hostedModeOf = ({ record }: Pick<HostedState, 'record'>): AnyMode => MODES[record.options.way];

/** Gives the tie-break while it is on screen. It then takes the mode's place. */
export const openTieBreak = ({ tieBreak }: HostedState): TieBreak | null =>
  tieBreak?.phase === 'settled' ? null : tieBreak;

export const isOver = (state: HostedState): boolean =>
  state.play.phase === 'over' && !openTieBreak(state) && !state.finger;

export const isWaitingToBegin = ({ overlay }: HostedState): boolean =>
  overlay === 'lobby' || overlay === 'teams';

/** Scores are multiplied by this, so that no total of delays can outweigh one rung. */
const ABOVE_ANY_DELAY = 2 ** 32;

export const placesByScore = (state: HostedState): Places =>
  placesOf(
    hostedModeOf(state)
      .results(state.play)
      .map(
        (result) =>
          result &&
          (result.delayMs === undefined ? result.score : result.score * ABOVE_ANY_DELAY - result.delayMs),
      ),
  );

/** The positions of the seats that have not yet had a turn in the hot seat. */
export function seatsWithoutTurn(state: HostedState): number[] {
  const results = hostedModeOf(state).results(state.play);
  return [...state.seats.keys()].filter(
    (position) => !results[position] && !state.removed.includes(position),
  );
}

export function placesIn(state: HostedState): Places {
  const [places, { tieBreak }] = [placesByScore(state), state];
  return tieBreak && tieBreak.phase !== 'guessing' ? withTieBroken(places, tieBreak) : places;
}

export function promptIn(state: HostedState): Prompt | null {
  if (isWaitingToBegin(state)) return null;
  if (state.finger) {
    const playing = seatsWithoutTurn(state);
    return fingerPrompt(state.finger, (position) => playing.includes(position));
  }
  const tieBreak = openTieBreak(state);
  return tieBreak ? tieBreakPrompt(tieBreak) : hostedModeOf(state).prompt(state.play);
}

/** The responses to the current prompt, by position. They are secret: views take only what their viewer may see. */
export function responsesIn(state: HostedState): Responses {
  const [tieBreak, { finger }] = [openTieBreak(state), state];
  if (finger) return state.seats.map((_, position) => finger.given[position]?.response ?? null);
  return tieBreak
    ? state.seats.map((_, position) => tieBreak.guesses[position] ?? null)
    : hostedModeOf(state).responses(state.play);
}

/** Gives -1 for a seat that is not in the show. */
export const positionOf = ({ seats }: HostedState, seat: SeatId): number =>
  seats.findIndex(({ id }) => id === seat);
