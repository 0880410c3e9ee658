import fc from 'fast-check';
import type { OwnBoard } from '../deal/boards';
import type { AskedQuestion } from '../millionaire/view';
import type { HostMove, SeatResponse } from './events';
import { QUIZ, QUIZ_OF_KINDS } from './hosted.test-support';
import type { HostedOptions } from './options';
import { controlsOf } from './controls';
import { hostedModeOf, type HostedState } from './state';
import { roomView } from './view';

export const HIDDEN_BOARD: OwnBoard = {
  name: 'Friday',
  unit: { one: '', other: '' },
  prizes: [1, 2, 3, 4, 5, 6, 7].map((place) => ({ amount: place * 100, words: `Prize ${place}` })),
  hidesValues: true,
};

export const anyOptions = fc.constantFrom<HostedOptions>(
  QUIZ,
  { ...QUIZ, countdown: 15, missDrops: true },
  { ...QUIZ, way: 'hot-seat' },
  { ...QUIZ_OF_KINDS, countdown: 15, missDrops: true },
  { ...QUIZ_OF_KINDS, way: 'hot-seat' },
  { way: 'deal', board: 'quick', banker: 'tv' },
  { way: 'deal', board: HIDDEN_BOARD, banker: 'person' },
);

/** Some responses to a number or an order, which no prompt lists. They include right ones for `QUIZ_OF_KINDS`. */
export function typedResponsesTo({ kind, choices }: AskedQuestion): SeatResponse[] {
  if (kind === 'choice') return [];
  if (kind === 'number') return ['2.5', '0.75', '-7'];
  return choices.length === 3 ? ['ACB', 'BAC', 'BCA', 'CAB', 'CBA'] : ['ABCD', 'DCBA'];
}

/** Lists moves that the controls allow. Next is listed several times, so that a random show gets to its end. */
export function hostMovesAt(state: HostedState, mostSeats = Infinity): HostMove[] {
  const { next, actions, responses, seats } = controlsOf(state);
  const { scene } = roomView(state);
  const hasAsked = hostedModeOf(state).report(state.play).questions[0]?.status === 'counted';
  const actionMoves = actions.flatMap((kind): HostMove[] => {
    if (kind === 'case') return ('onStage' in scene ? scene.onStage : []).map((number) => ({ kind, number }));
    if (kind === 'audience') return [{ kind, votes: [1, 2, 3, 4] }];
    if (kind === 'offer') return [{ kind, prize: { amount: 4200, words: 'A hat' } }];
    const [seat = '', question] = [state.seats.at(-1)?.id, 1];
    if (kind === 'rung') return [{ kind, seat, by: 1 }];
    if (kind === 'void') return hasAsked ? [{ kind, question, isVoid: true }] : [];
    if (kind === 'correct') return hasAsked ? [{ kind, question, seat: '1', response: 'right' }] : [];
    // Skipping is left out of some turns, so that a random show is not over at once.
    if (kind === 'contestant' || (kind === 'skip' && state.turn % 4 > 0)) return [];
    return [kind === 'advice' ? { kind, threshold: 4200 } : { kind }];
  });
  const entries = [...responses, ...('question' in scene ? typedResponsesTo(scene.question) : [])];
  return [
    ...Array<HostMove>(next ? 6 : 0).fill({ kind: 'next' }),
    ...actionMoves,
    ...seats
      .slice(-mostSeats)
      .flatMap((seat) => entries.map((response): HostMove => ({ kind: 'enter', seat, response }))),
  ];
}
