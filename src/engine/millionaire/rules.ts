import type { Cents } from '../money';
import { lettersOf, type Letter, type Question } from '../questions/question';
import type { Lesson } from '../questions/topics/course';
import { ok, present, refuse, type Result } from '../result';
import { banked, safetyNet, type Format } from './format';
import { helpFrom, type Help } from './help';
import { AIDS, type Aid, type Lifeline, type MillionaireMove } from './moves';

/** How the player left a question. */
export type Reply = Letter | 'jump' | 'withdraw';
export type Outcome = 'right' | 'second-try' | 'wrong' | 'jumped' | 'withdrew';

export interface MillionaireState {
  readonly format: Format;
  /** One for each rung or, in a lesson, for each rung that has been reached. */
  readonly questions: readonly Question[];
  /** One for each question that is behind the player. */
  readonly replies: readonly Reply[];
  /** The index of the question that each aid was used on. */
  readonly aidedAt: Readonly<Partial<Record<Aid, number>>>;
  /** A first try that was wrong and earned a second, by the index of its question. */
  readonly misses: Readonly<Partial<Record<number, Letter>>>;
  readonly lesson?: Lesson;
}

export interface MillionaireEnding {
  /** Where a miss does not end the game, every ending is `practised`. */
  kind: 'millionaire' | 'wrong' | 'withdrew' | 'practised';
  winnings: Cents;
}

export type MillionaireRefusal =
  | { id: 'game.over' | 'millionaire.noSuchLifeline' | 'millionaire.lifelineUsed' | 'millionaire.noHelpHere' }
  | {
      id: 'millionaire.takenAway' | 'millionaire.triedAlready' | 'millionaire.noSuchChoice';
      values: { letter: Letter };
    }
  | { id: 'millionaire.noJump'; values: { last: number } };

export const start = (format: Format, questions: readonly Question[]): MillionaireState => ({
  format,
  questions,
  replies: [],
  aidedAt: {},
  misses: {},
});

export function outcomesOf({ questions, replies, misses }: MillionaireState): Outcome[] {
  return replies.map((reply, index) => {
    if (reply === 'jump') return 'jumped';
    if (reply === 'withdraw') return 'withdrew';
    if (reply !== questions[index]?.answer) return 'wrong';
    return misses[index] ? 'second-try' : 'right';
  });
}

/** Whether each question that has had a try was right at the first. */
export function firstTriesOf(state: MillionaireState): boolean[] {
  const past = outcomesOf(state).map((outcome) => outcome === 'right');
  return state.misses[past.length] ? [...past, false] : past;
}

export const highestRight = (state: MillionaireState): number => outcomesOf(state).lastIndexOf('right') + 1;

/** What the player has now, and what they would have after a miss. */
export function holdingsOf(state: MillionaireState): { inBank: Cents; afterMiss: Cents } {
  const { ladder, onMiss } = state.format;
  const highest = highestRight(state);
  const inBank = banked(ladder, highest);
  return { inBank, afterMiss: onMiss === 'end' ? safetyNet(ladder, highest) : inBank };
}

export function endingOf(state: MillionaireState): MillionaireEnding | null {
  const { ladder, onMiss } = state.format;
  const last = outcomesOf(state).at(-1);
  const isKnockedOut = last === 'wrong' && onMiss === 'end';
  if (!isKnockedOut && last !== 'withdrew' && state.replies.length < ladder.length) return null;
  const { inBank, afterMiss } = holdingsOf(state);
  if (onMiss !== 'end') return { kind: 'practised', winnings: inBank };
  if (isKnockedOut) return { kind: 'wrong', winnings: afterMiss };
  return { kind: last === 'withdrew' ? 'withdrew' : 'millionaire', winnings: inBank };
}

export const isUsed = (state: MillionaireState, lifeline: Lifeline): boolean =>
  lifeline === 'jump' ? state.replies.includes('jump') : state.aidedAt[lifeline] !== undefined;

export const aidsAt = (state: MillionaireState, index: number): Aid[] =>
  AIDS.filter((aid) => state.aidedAt[aid] === index);

export const helpAt = (state: MillionaireState, index: number): Help =>
  helpFrom(state.questions[index]?.hints, aidsAt(state, index));

export const currentQuestion = (state: MillionaireState): Question =>
  present(state.questions[state.replies.length]);

/** Whether a lifeline has anything to do at the current question. */
function isOfUse(state: MillionaireState, lifeline: Lifeline): boolean {
  if (lifeline === 'jump') return state.replies.length < state.format.ladder.length - 1;
  const { hints, choices } = currentQuestion(state);
  // The hint is what the friend would say, and 50:50 could leave only the answer.
  if (state.misses[state.replies.length] && lifeline !== 'audience') return false;
  // 50:50 leaves two choices, so there must be more than that.
  return hints !== undefined && (lifeline !== 'fifty-fifty' || choices.length > 2);
}

export function openLetters(state: MillionaireState): Letter[] {
  const index = state.replies.length;
  const gone = [...helpAt(state, index).removed, state.misses[index]];
  return lettersOf(currentQuestion(state)).filter((letter) => !gone.includes(letter));
}

export function legalMoves(state: MillionaireState): MillionaireMove[] {
  if (endingOf(state)) return [];
  return [
    ...openLetters(state),
    ...state.format.lifelines.filter((lifeline) => !isUsed(state, lifeline) && isOfUse(state, lifeline)),
    'withdraw',
  ];
}

export const isAid = (move: MillionaireMove): move is Aid => AIDS.some((aid) => aid === move);

function whyNot(state: MillionaireState, move: MillionaireMove): MillionaireRefusal {
  if (move === 'withdraw' || endingOf(state)) return { id: 'game.over' };
  if (move !== 'jump' && !isAid(move)) {
    if (move === state.misses[state.replies.length])
      return { id: 'millionaire.triedAlready', values: { letter: move } };
    const wasThere = lettersOf(currentQuestion(state)).includes(move);
    return { id: wasThere ? 'millionaire.takenAway' : 'millionaire.noSuchChoice', values: { letter: move } };
  }
  if (!state.format.lifelines.includes(move)) return { id: 'millionaire.noSuchLifeline' };
  if (move === 'jump') return { id: 'millionaire.noJump', values: { last: state.format.ladder.length } };
  return { id: isUsed(state, move) ? 'millionaire.lifelineUsed' : 'millionaire.noHelpHere' };
}

/** There is no second try where only the answer would be left. */
function earnsSecondTry(state: MillionaireState, letter: Letter): boolean {
  const isFirstMiss = letter !== currentQuestion(state).answer && !state.misses[state.replies.length];
  return state.format.onMiss === 'try-again' && isFirstMiss && openLetters(state).length > 2;
}

export function play(
  state: MillionaireState,
  move: MillionaireMove,
): Result<MillionaireState, MillionaireRefusal> {
  if (!legalMoves(state).includes(move)) return refuse(whyNot(state, move));
  if (isAid(move)) return ok({ ...state, aidedAt: { ...state.aidedAt, [move]: state.replies.length } });
  if (move !== 'jump' && move !== 'withdraw' && earnsSecondTry(state, move))
    return ok({ ...state, misses: { ...state.misses, [state.replies.length]: move } });
  return ok({ ...state, replies: [...state.replies, move] });
}
