import { RULES_VERSION } from '../records/record';
import { unwrap } from '../result';
import type { HostMove, SeatResponse } from './events';
import type { HostedOptions, QuizOptions } from './options';
import type { HostedRecord } from './record';
import { playHosted, replayHosted, type HostedState } from './rules';
import { firstSeatIdAt, seatsFor } from './seat';

export const QUIZ: QuizOptions = {
  way: 'everyone',
  source: { mode: 'junior' },
  ladder: null,
  countdown: 0,
  missDrops: false,
};

/** Everyone plays, on a pack with that many questions and a ladder as long. */
export const quizOfLength = (length: number): QuizOptions => ({
  ...QUIZ,
  source: {
    mode: 'pack',
    packId: 'long',
    drawn: {
      title: 'Long',
      edition: 1,
      questions: Array.from({ length }, (_, index) => ({
        text: `Question ${index + 1}?`,
        right: 'Yes',
        wrong: ['No', 'Perhaps', 'Never'],
      })),
    },
  },
  ladder: {
    name: 'Long',
    unit: { one: 'point', other: 'points' },
    rungs: Array.from({ length }, (_, rung) => ({ prize: (rung + 1) * 100, isSafetyNet: false })),
  },
});

export const recordOf = (
  options: HostedOptions,
  seatCount: number,
  seed = 1,
  names: string[] = [],
): HostedRecord => ({
  rules: RULES_VERSION,
  options,
  seats: seatsFor(
    Array.from({ length: seatCount }, (_, position) => ({ name: `Team ${position + 1}`, members: [] })),
  ),
  names,
  seed,
  events: [],
});

export const started = (...args: Parameters<typeof recordOf>): HostedState =>
  unwrap(replayHosted(recordOf(...args)));

export const after = (state: HostedState, ...moves: HostMove[]): HostedState =>
  moves.reduce((reached, move) => unwrap(playHosted(reached, { by: 'host', move })), state);

export const NEXT: HostMove = { kind: 'next' };

export const enter = (position: number, response: SeatResponse): HostMove => ({
  kind: 'enter',
  seat: firstSeatIdAt(position),
  response,
});
