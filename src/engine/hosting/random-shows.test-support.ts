import fc from 'fast-check';
import type { OwnBoard } from '../deal/boards';
import type { HostMove } from './events';
import { QUIZ } from './hosted.test-support';
import type { HostedOptions } from './options';
import { controlsOf, type HostedState } from './rules';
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
  { way: 'deal', board: 'quick', banker: 'tv' },
  { way: 'deal', board: HIDDEN_BOARD, banker: 'person' },
);

/** Lists moves that the controls allow. Next is listed several times, so that a random show gets to its end. */
export function hostMovesAt(state: HostedState, mostSeats = Infinity): HostMove[] {
  const { next, actions, responses, seats } = controlsOf(state);
  const { scene } = roomView(state);
  const actionMoves = actions.flatMap((kind): HostMove[] => {
    if (kind === 'case') return ('onStage' in scene ? scene.onStage : []).map((number) => ({ kind, number }));
    if (kind === 'audience') return [{ kind, votes: [1, 2, 3, 4] }];
    if (kind === 'offer') return [{ kind, prize: { amount: 4200, words: 'A hat' } }];
    return [kind === 'advice' ? { kind, threshold: 4200 } : { kind }];
  });
  return [
    ...Array<HostMove>(next ? 6 : 0).fill({ kind: 'next' }),
    ...actionMoves,
    ...seats
      .slice(-mostSeats)
      .flatMap((seat) => responses.map((response): HostMove => ({ kind: 'enter', seat, response }))),
  ];
}
