import type { Lifeline } from '../../../../engine/millionaire/moves';
import type { Move } from '../../../../engine/shows';

/** Any move that is not a response to the question. */
export type SideMove = Lifeline | 'withdraw';

/** These keys are all letters, because a digit types an answer. H is for half, V for vote and P for phone. */
export const SIDE_KEYS: Record<SideMove, string> = {
  jump: 'E',
  'fifty-fifty': 'H',
  audience: 'V',
  friend: 'P',
  withdraw: 'F',
};

/** Repeats what was read aloud. It is not a move, but it must not share a key with one. */
export const REPEAT_KEY = 'R';

export const isSideMove = (move: Move | null | undefined): move is SideMove =>
  typeof move === 'string' && move in SIDE_KEYS;
