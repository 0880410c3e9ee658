import type { Cents } from '../money';
import { ok, refuse, type Result } from '../result';
import { banked, LADDER, safetyNet } from './ladder';
import type { MillionaireMove } from './options';
import { LETTERS, type Letter, type Question } from './question';

/** How the player left a question. */
export type Reply = Letter | 'jump' | 'withdraw';
export type Outcome = 'right' | 'wrong' | 'jumped' | 'withdrew';

export interface MillionaireState {
  readonly questions: readonly Question[];
  /** One for each question that is behind the player. */
  readonly replies: readonly Reply[];
}

export interface MillionaireEnding {
  kind: 'millionaire' | 'wrong' | 'withdrew';
  winnings: Cents;
}

export function outcomesOf({ questions, replies }: MillionaireState): Outcome[] {
  return replies.map((reply, index) => {
    if (reply === 'jump') return 'jumped';
    if (reply === 'withdraw') return 'withdrew';
    return reply === questions[index]?.answer ? 'right' : 'wrong';
  });
}

export const highestRight = (state: MillionaireState): number => outcomesOf(state).lastIndexOf('right') + 1;

export function endingOf(state: MillionaireState): MillionaireEnding | null {
  const last = outcomesOf(state).at(-1);
  const highest = highestRight(state);
  if (last === 'wrong') return { kind: 'wrong', winnings: safetyNet(highest) };
  if (last === 'withdrew') return { kind: 'withdrew', winnings: banked(highest) };
  return highest === LADDER.length ? { kind: 'millionaire', winnings: banked(highest) } : null;
}

export function legalMoves(state: MillionaireState): MillionaireMove[] {
  if (endingOf(state)) return [];
  const canJump = !state.replies.includes('jump') && state.replies.length < LADDER.length - 1;
  return [...LETTERS, ...(canJump ? (['jump'] as const) : []), 'withdraw'];
}

export function play(state: MillionaireState, move: MillionaireMove): Result<MillionaireState> {
  if (endingOf(state)) return refuse('The game is over.');
  if (!legalMoves(state).includes(move)) return refuse('Jump works once a game, and never on question 15.');
  return ok({ ...state, replies: [...state.replies, move] });
}
