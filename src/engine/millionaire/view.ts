// What a player may see of a game. Each view is built field by field, so that a secret cannot be copied into it.

import type { Cents } from '../money';
import { kindOfQuestion, type Response, type ShownFields } from '../questions/kinds/table';
import type { Phrase } from '../questions/phrase';
import type { Question } from '../questions/question';
import type { Working } from '../questions/workings/working';
import { present } from '../result';
import { banked, hasPrizes, type Ladder } from './format';
import type { Help } from './help';
import type { Lifeline, MillionaireMove } from './moves';
import {
  endingOf,
  helpAt,
  holdingsOf,
  isUsed,
  legalMoves,
  nextRung,
  outcomesOf,
  staysOnRung,
  type MillionaireEnding,
  type MillionaireState,
  type Outcome,
  type QuestionReply,
} from './rules';

interface CommonShownFields extends Pick<
  Question,
  'text' | 'wording' | 'picture' | 'diagram' | 'isSum' | 'note'
> {
  /** The first question is number 1. */
  number: number;
  help: Help;
  topicName: Phrase | null;
  /** A wrong first try, and the hint that it earned. `letter` holds the response, whatever the question's kind. */
  miss: { letter: Response; hint: Phrase | null } | null;
}

export type AskedQuestion = CommonShownFields & ShownFields;

export type CurrentQuestion = AskedQuestion & {
  ifRight: Cents;
  ifWrong: Cents;
  ifWithdraw: Cents;
};

export type PastQuestion = AskedQuestion & {
  reply: QuestionReply;
  outcome: Outcome;
  answer: Response;
  working: Working | null;
  explanation: string | null;
};

export interface MillionaireView {
  show: 'millionaire';
  ladder: Ladder;
  hasPrizes: boolean;
  /** Set if the ladder is climbed by right answers alone. It is then the number of rungs that have been won. */
  rungsWon?: number;
  past: PastQuestion[];
  current: CurrentQuestion | null;
  lifelines: { name: Lifeline; used: boolean }[];
  legalMoves: MillionaireMove[];
  ending: MillionaireEnding | null;
}

export function askedAt(state: MillionaireState, index: number): AskedQuestion {
  const question = present(state.questions[index]);
  const { text, wording, picture, isSum, note, teaches, working } = question;
  const missed = state.misses[index];
  const help = helpAt(state, index);
  const diagram = ((missed ?? help.friend) && question.hintDiagram) ?? question.diagram;
  return {
    ...kindOfQuestion(question).shownFields(question),
    number: index + 1,
    text,
    wording,
    ...(picture && { picture }),
    ...(diagram && { diagram }),
    isSum,
    note,
    help,
    topicName: teaches?.topicName ?? null,
    miss: missed ? { letter: missed, hint: working?.method ?? null } : null,
  };
}

/** The question that the player must answer now. This throws if there is no question left. */
export function currentOf(state: MillionaireState): CurrentQuestion {
  const index = state.replies.length;
  const { inBank, afterMiss } = holdingsOf(state);
  const ifRight = banked(state.format.ladder, nextRung(state));
  return { ...askedAt(state, index), ifRight, ifWrong: afterMiss, ifWithdraw: inBank };
}

export function pastAt(state: MillionaireState, index: number): PastQuestion {
  const { answer, working = null, explanation = null } = present(state.questions[index]);
  const [reply, outcome] = [present(state.replies[index]), present(outcomesOf(state)[index])];
  return { ...askedAt(state, index), reply, outcome, answer, working, explanation };
}

export const pastOf = (state: MillionaireState): PastQuestion[] =>
  state.replies.map((_, index) => pastAt(state, index));

export function view(state: MillionaireState): MillionaireView {
  const { ladder, lifelines } = state.format;
  const ending = endingOf(state);
  return {
    show: 'millionaire',
    ladder,
    hasPrizes: hasPrizes(ladder),
    ...(staysOnRung(state) && { rungsWon: nextRung(state) - 1 }),
    past: pastOf(state),
    current: ending ? null : currentOf(state),
    lifelines: lifelines.map((name) => ({ name, used: isUsed(state, name) })),
    legalMoves: legalMoves(state),
    ending,
  };
}
