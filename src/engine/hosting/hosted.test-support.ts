import { RULES_VERSION } from '../records/record';
import { unwrap } from '../result';
import type { Entry, HostMove } from './events';
import type { HostedOptions, QuizOptions } from './options';
import type { HostedRecord } from './record';
import { playHosted, replayHosted } from './rules';
import { seatViewsOf, type SeatView, type SharedView } from './seat-view';
import { positionOf, type HostedState } from './state';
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

const MAP = { file: `${'0'.repeat(64)}.png`, width: 800, height: 600, alt: 'A map' };

/** Everyone plays, on a pack that has each kind of question twice: a number, an order, and then a choice. */
export const QUIZ_OF_KINDS: QuizOptions = {
  ...QUIZ,
  source: {
    mode: 'pack',
    packId: 'kinds',
    drawn: {
      title: 'Kinds',
      edition: 1,
      questions: [
        { kind: 'number', text: 'How fast?', right: '2.5', wrong: [], tolerance: '0.1', unit: 'm/s' },
        { kind: 'order', text: 'Smallest first', right: '', wrong: [], items: ['Ant', 'Cat', 'Cow'] },
        { text: 'Where is this?', right: 'Peru', wrong: ['Chad', 'Laos', 'Fiji'], picture: MAP },
        { kind: 'number', text: 'How many?', right: '3/4', wrong: [], explanation: 'Count.', picture: MAP },
        {
          kind: 'order',
          text: 'Earliest first',
          right: '',
          wrong: [],
          items: ['May', 'June', 'July', 'August'],
        },
        { text: 'Is it?', right: 'Yes', wrong: ['No', 'Perhaps', 'Never'] },
      ],
    },
  },
};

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
  pupils: names.map((name) => ({ name })),
  startedAt: 0,
  seed,
  events: [],
});

export const started = (...args: Parameters<typeof recordOf>): HostedState =>
  unwrap(replayHosted(recordOf(...args)));

export const after = (state: HostedState, ...moves: HostMove[]): HostedState =>
  moves.reduce((reached, move) => unwrap(playHosted(reached, { by: 'host', move })), state);

export const NEXT: HostMove = { kind: 'next' };

export const enter = (position: number, response: Entry): HostMove => ({
  kind: 'enter',
  seat: firstSeatIdAt(position),
  response,
});

/** All that one seat may see, as one value. */
export function seatView(state: HostedState, seat: string): SharedView & SeatView {
  const { shared, of } = seatViewsOf(state);
  return { ...shared, ...of(positionOf(state, seat)) };
}
