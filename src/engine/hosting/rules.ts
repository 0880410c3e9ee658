import { randomStream } from '../random-stream';
import { andThen, ok, refuse, type Result } from '../result';
import { everyonePlays, type EveryoneScene } from './everyone-plays';
import { hotSeat, type HotSeatScene } from './hot-seat';
import type { HostedModeName } from './limits';
import type { HostMove } from './moves';
import type { HostedOptions } from './options';
import { questionsOf } from './quiz';
import type { HostedRecord } from './record';
import { sharedCase, type CasesScene } from './shared-case-view';
import { NO_CONTROLS, type Controls, type HostedMode, type HostedRefusal } from './mode';

export type Scene = EveryoneScene | HotSeatScene | CasesScene;
type AnyMode = HostedMode<HostedOptions, { phase: string }, Scene>;

const RULES: Record<HostedModeName, AnyMode> = {
  everyone: everyonePlays,
  'hot-seat': hotSeat,
  deal: sharedCase,
};

export interface HostedState {
  readonly record: HostedRecord;
  /** The way's own state. */
  readonly play: { phase: string };
  /** What stands in front of the game, until the next move. */
  readonly aside: 'teams' | 'name' | null;
  readonly picked: readonly string[];
}

export const hostedModeOf = ({ record }: Pick<HostedState, 'record'>): AnyMode => RULES[record.options.way];

export const isOver = ({ play }: HostedState): boolean => play.phase === 'over';

/** With no class list, it picks a team. */
const namesToPick = ({ names, teams }: HostedRecord): string[] =>
  names.length > 0 ? names : teams.map(({ name }) => name);

export function controlsOf(state: HostedState): Controls {
  if (state.aside === 'teams') return { ...NO_CONTROLS, next: 'begin' };
  const controls = hostedModeOf(state).controls(state.play);
  const canPick = !isOver(state) && namesToPick(state.record).length > 1;
  return {
    ...controls,
    next: state.aside ? 'back' : controls.next,
    actions: canPick ? [...controls.actions, 'pick-name'] : controls.actions,
  };
}

/** Nobody twice until all have had a turn, and nobody twice running even then. */
function nextName({ record, picked }: HostedState): string {
  const names = namesToPick(record);
  const intoRound = picked.length % names.length;
  const had = picked.slice(-(intoRound || 1));
  const waiting = names.filter((name) => !had.includes(name));
  return randomStream(record.seed + picked.length + 1).pick(waiting.length > 0 ? waiting : names);
}

function allows({ next, actions, entries, teams }: Controls, move: HostMove): boolean {
  if (move.kind === 'next') return next !== null;
  if (move.kind === 'enter') return teams.includes(move.team) && entries.includes(move.entry);
  return actions.includes(move.kind);
}

export function playHosted(state: HostedState, move: HostMove): Result<HostedState, HostedRefusal> {
  if (!allows(controlsOf(state), move)) return refuse({ id: 'host.notNow' });
  const moved = { ...state, record: { ...state.record, moves: [...state.record.moves, move] }, aside: null };
  if (move.kind === 'pick-name')
    return ok({ ...moved, aside: 'name', picked: [...state.picked, nextName(state)] });
  if (move.kind === 'next' && state.aside) return ok(moved);
  return andThen(hostedModeOf(state).play(state.play, move), (play) => ok({ ...moved, play }));
}

/** Refused if any of its moves is, or if it has no question to ask. */
export function replayHosted(record: HostedRecord): Result<HostedState, HostedRefusal> {
  const { options, teams, seed, moves } = record;
  if ('only' in options && questionsOf(options, seed).length === 0) return refuse({ id: 'host.notNow' });
  const first: HostedState = {
    record: { ...record, moves: [] },
    play: hostedModeOf({ record }).start(options, teams.length, seed),
    aside: teams.some(({ members }) => members.length > 0) ? 'teams' : null,
    picked: [],
  };
  return moves.reduce<Result<HostedState, HostedRefusal>>(
    (reached, move) => andThen(reached, (state) => playHosted(state, move)),
    ok(first),
  );
}
