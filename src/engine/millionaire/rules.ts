// The rules of Millionaire, for any format and any questions. Solo games and hosted shows both play through them.
//
// The state holds only the questions and what the player has done. Outcomes, winnings and the ending are worked out
// from that each time, so they cannot disagree with it. A game has at most 15 questions, so this costs little. The
// rules never look inside a response: they ask the question's kind. `view.ts` decides what a player may see.

import type { Cents } from '../money';
import { AIDS, type Aid } from '../questions/kinds/kind';
import { kindOfQuestion, type Response } from '../questions/kinds/table';
import type { Question } from '../questions/question';
import { ok, present, refuse, type Result } from '../result';
import { banked, safetyNet, type Format } from './format';
import { helpFrom, type Help } from './help';
import { isAid, isResponse, type Lifeline, type MillionaireMove } from './moves';

/** The move with which the player left a question. */
export type QuestionReply = Response | 'jump' | 'withdraw';
export type Outcome = 'right' | 'second-try' | 'wrong' | 'jumped' | 'withdrew';

export interface MillionaireState {
  readonly format: Format;
  /** One question for each rung. Practice draws its questions as it goes, so it has them only for the rungs reached. */
  readonly questions: readonly Question[];
  /** One reply for each question that the player has left. Its length is the index of the current question. */
  readonly replies: readonly QuestionReply[];
  /** The index of the question that each aid was used on. */
  readonly aidedAt: Readonly<Partial<Record<Aid, number>>>;
  /** Each wrong first try that earned a second try, under the index of its question. */
  readonly misses: Readonly<Partial<Record<number, Response>>>;
}

export interface MillionaireEnding {
  /**
   * With `play-on` and `try-again`, the ending is always `practised`. With `stay-on-rung`, a game that runs out of
   * questions below the top rung is `finished`.
   */
  kind: 'millionaire' | 'wrong' | 'withdrew' | 'practised' | 'finished';
  winnings: Cents;
}

export type MillionaireRefusal =
  | { id: 'game.over' | 'millionaire.noSuchLifeline' | 'millionaire.lifelineUsed' | 'millionaire.noHelpHere' }
  | {
      id: 'millionaire.takenAway' | 'millionaire.triedAlready' | 'millionaire.noSuchChoice';
      values: { letter: Response };
    }
  | { id: 'millionaire.noJump'; values: { last: number } };

export const start = (format: Format, questions: readonly Question[]): MillionaireState => ({
  format,
  questions,
  replies: [],
  aidedAt: {},
  misses: {},
});

const isRight = (question: Question, response: Response): boolean =>
  kindOfQuestion(question).isRight(question, response);

export function outcomesOf({ questions, replies, misses }: MillionaireState): Outcome[] {
  return replies.map((reply, index) => {
    if (reply === 'jump') return 'jumped';
    if (reply === 'withdraw') return 'withdrew';
    if (!isRight(present(questions[index]), reply)) return 'wrong';
    return misses[index] ? 'second-try' : 'right';
  });
}

/** For each question that the player has tried or left, whether their first try was right. */
export function firstTriesOf(state: MillionaireState): boolean[] {
  const past = outcomesOf(state).map((outcome) => outcome === 'right');
  return state.misses[past.length] ? [...past, false] : past;
}

/** The number of the highest question that was answered right at the first try, or 0 if there is none. */
export const highestRight = (state: MillionaireState): number => outcomesOf(state).lastIndexOf('right') + 1;

/** Whether a question was answered right, at either try. */
export const isSolved = (outcome: Outcome): boolean => outcome === 'right' || outcome === 'second-try';

const solvedIn = (state: MillionaireState): number => outcomesOf(state).filter(isSolved).length;

export const staysOnRung = ({ format }: MillionaireState): boolean => format.onMiss === 'stay-on-rung';

/** The number of the rung that a right answer to the current question would reach. */
export const nextRung = (state: MillionaireState): number =>
  (staysOnRung(state) ? solvedIn(state) : state.replies.length) + 1;

/** What the player has now, and what they would have after a miss. */
export function holdingsOf(state: MillionaireState): { inBank: Cents; afterMiss: Cents } {
  const { ladder, onMiss } = state.format;
  const highest = staysOnRung(state) ? solvedIn(state) : highestRight(state);
  const inBank = banked(ladder, highest);
  return { inBank, afterMiss: onMiss === 'end' ? safetyNet(ladder, highest) : inBank };
}

export function endingOf(state: MillionaireState): MillionaireEnding | null {
  const { ladder, onMiss } = state.format;
  const last = outcomesOf(state).at(-1);
  const isKnockedOut = last === 'wrong' && onMiss === 'end';
  if (!isKnockedOut && last !== 'withdrew' && state.replies.length < ladder.length) return null;
  const { inBank, afterMiss } = holdingsOf(state);
  if (staysOnRung(state)) {
    const short = last === 'withdrew' ? 'withdrew' : 'finished';
    return { kind: solvedIn(state) === ladder.length ? 'millionaire' : short, winnings: inBank };
  }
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

/** Whether a lifeline could help at the current question. */
function isOfUse(state: MillionaireState, lifeline: Lifeline): boolean {
  if (lifeline === 'jump') return state.replies.length < state.format.ladder.length - 1;
  const question = currentQuestion(state);
  // After a miss, the hint has already said what the friend would say, and 50:50 could leave only the answer.
  if (state.misses[state.replies.length] && lifeline !== 'audience') return false;
  return question.hints !== undefined && kindOfQuestion(question).suitsAid(question, lifeline);
}

/** The responses to a question that the player knows are wrong: those that 50:50 took away, and a first try. */
export function ruledOutAt(state: MillionaireState, index: number): Response[] {
  const miss = state.misses[index];
  return [...helpAt(state, index).removed, ...(miss ? [miss] : [])];
}

/** The responses that the current question still accepts, if its kind can list them. */
export function openResponses(state: MillionaireState): Response[] {
  const question = currentQuestion(state);
  return kindOfQuestion(question).listedResponses(question, ruledOutAt(state, state.replies.length));
}

const isAvailable = (state: MillionaireState, lifeline: Lifeline): boolean =>
  state.format.lifelines.includes(lifeline) && !isUsed(state, lifeline) && isOfUse(state, lifeline);

/** The legal moves that can be listed. A response that is typed in is legal too, if the question accepts it. */
export function legalMoves(state: MillionaireState): MillionaireMove[] {
  if (endingOf(state)) return [];
  return [
    ...openResponses(state),
    ...state.format.lifelines.filter((lifeline) => isAvailable(state, lifeline)),
    'withdraw',
  ];
}

function playResponse(
  state: MillionaireState,
  response: Response,
): Result<MillionaireState, MillionaireRefusal> {
  const index = state.replies.length;
  const question = currentQuestion(state);
  const kind = kindOfQuestion(question);
  const miss = state.misses[index];
  const ruledOut = ruledOutAt(state, index);
  const values = { letter: response };
  if (!kind.accepts(question, response, [])) return refuse({ id: 'millionaire.noSuchChoice', values });
  if (miss && !kind.accepts(question, response, [miss]))
    return refuse({ id: 'millionaire.triedAlready', values });
  if (!kind.accepts(question, response, ruledOut)) return refuse({ id: 'millionaire.takenAway', values });

  // Where a second try wins a prize it is always given, so that using 50:50 can never cost a rung.
  const hasSecondTry =
    staysOnRung(state) ||
    (state.format.onMiss === 'try-again' && kind.allowsSecondTry(question, [...ruledOut, response]));
  const earnsSecondTry = hasSecondTry && !miss && !kind.isRight(question, response);
  if (earnsSecondTry) return ok({ ...state, misses: { ...state.misses, [index]: response } });
  return ok({ ...state, replies: [...state.replies, response] });
}

function whyUnavailable(state: MillionaireState, lifeline: Lifeline): MillionaireRefusal {
  if (!state.format.lifelines.includes(lifeline)) return { id: 'millionaire.noSuchLifeline' };
  if (lifeline === 'jump') return { id: 'millionaire.noJump', values: { last: state.format.ladder.length } };
  return { id: isUsed(state, lifeline) ? 'millionaire.lifelineUsed' : 'millionaire.noHelpHere' };
}

export function play(
  state: MillionaireState,
  move: MillionaireMove,
): Result<MillionaireState, MillionaireRefusal> {
  if (endingOf(state)) return refuse({ id: 'game.over' });
  if (isResponse(move)) return playResponse(state, move);
  if (move !== 'withdraw' && !isAvailable(state, move)) return refuse(whyUnavailable(state, move));
  if (isAid(move)) return ok({ ...state, aidedAt: { ...state.aidedAt, [move]: state.replies.length } });
  return ok({ ...state, replies: [...state.replies, move] });
}
