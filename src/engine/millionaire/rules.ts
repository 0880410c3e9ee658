import type { Cents } from '../money';
import { ok, refuse, type Result } from '../result';
import { helpFrom, type Help } from './hints';
import { banked, LADDER, safetyNet } from './ladder';
import { AIDS, LIFELINES, type Aid, type Lifeline, type MillionaireMove, type Mode } from './options';
import { LETTERS, type Letter, type Question } from './question';

/** How the player left a question. */
export type Reply = Letter | 'jump' | 'withdraw';
export type Outcome = 'right' | 'wrong' | 'jumped' | 'withdrew';

export interface MillionaireState {
  /** Classic unless given. */
  readonly mode?: Mode;
  readonly questions: readonly Question[];
  /** One for each question that is behind the player. */
  readonly replies: readonly Reply[];
  /** The index of the question that each aid was used on. */
  readonly aidedAt?: Readonly<Partial<Record<Aid, number>>>;
}

export interface MillionaireEnding {
  kind: 'millionaire' | 'wrong' | 'withdrew' | 'practised';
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
  if (state.mode === 'practice') {
    const isOver = last === 'withdrew' || state.replies.length === LADDER.length;
    return isOver ? { kind: 'practised', winnings: 0 } : null;
  }
  const highest = highestRight(state);
  if (last === 'wrong') return { kind: 'wrong', winnings: safetyNet(highest) };
  if (last === 'withdrew') return { kind: 'withdrew', winnings: banked(highest) };
  return highest === LADDER.length ? { kind: 'millionaire', winnings: banked(highest) } : null;
}

export function lifelinesOf({ mode = 'classic' }: MillionaireState): readonly Lifeline[] {
  if (mode === 'classic') return ['jump'];
  return mode === 'practice' ? AIDS : LIFELINES;
}

export const isUsed = (state: MillionaireState, lifeline: Lifeline): boolean =>
  lifeline === 'jump' ? state.replies.includes('jump') : state.aidedAt?.[lifeline] !== undefined;

export const aidsAt = (state: MillionaireState, index: number): Aid[] =>
  AIDS.filter((aid) => state.aidedAt?.[aid] === index);

export const helpAt = (state: MillionaireState, index: number): Help =>
  helpFrom(state.questions[index]?.hints, aidsAt(state, index));

export function legalMoves(state: MillionaireState): MillionaireMove[] {
  if (endingOf(state)) return [];
  const { removed } = helpAt(state, state.replies.length);
  const isLast = state.replies.length === LADDER.length - 1;
  return [
    ...LETTERS.filter((letter) => !removed.includes(letter)),
    ...lifelinesOf(state).filter((lifeline) => !isUsed(state, lifeline) && !(lifeline === 'jump' && isLast)),
    'withdraw',
  ];
}

const isAid = (move: MillionaireMove): move is Aid => AIDS.some((aid) => aid === move);

function whyNot(state: MillionaireState, move: MillionaireMove): string {
  if (endingOf(state)) return 'The game is over.';
  if (move !== 'jump' && !isAid(move)) return `50:50 took ${move} away. Choose one of the two that are left.`;
  if (!lifelinesOf(state).includes(move)) return 'This game does not have that lifeline.';
  return move === 'jump'
    ? 'Jump works once a game, and never on question 15.'
    : 'A lifeline works once a game.';
}

export function play(state: MillionaireState, move: MillionaireMove): Result<MillionaireState> {
  if (!legalMoves(state).includes(move)) return refuse(whyNot(state, move));
  if (isAid(move)) return ok({ ...state, aidedAt: { ...state.aidedAt, [move]: state.replies.length } });
  return ok({ ...state, replies: [...state.replies, move] });
}
