import { RULES_VERSION } from '../records/record';
import { unwrap } from '../result';
import type { HostMove } from './moves';
import type { HostedOptions, QuizOptions } from './options';
import type { HostedRecord } from './record';
import { playHosted, replayHosted, type HostedState } from './rules';

export const QUIZ: QuizOptions = {
  way: 'everyone',
  source: { mode: 'junior' },
  ladder: null,
  countdown: 0,
  missDrops: false,
};

export const recordOf = (
  options: HostedOptions,
  teams: number,
  seed = 1,
  names: string[] = [],
): HostedRecord => ({
  rules: RULES_VERSION,
  options,
  teams: Array.from({ length: teams }, (_, team) => ({ name: `Team ${team + 1}`, members: [] })),
  names,
  seed,
  moves: [],
});

export const started = (...args: Parameters<typeof recordOf>): HostedState =>
  unwrap(replayHosted(recordOf(...args)));

export const after = (state: HostedState, ...moves: HostMove[]): HostedState =>
  moves.reduce((reached, move) => unwrap(playHosted(reached, move)), state);

export const NEXT: HostMove = { kind: 'next' };
