import type { Cents } from '../money';
import { lettersOf, type Letter, type Question } from '../questions/question';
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
  outcomesOf,
  type MillionaireEnding,
  type MillionaireState,
  type Outcome,
  type Reply,
} from './rules';

export interface AskedQuestion extends Pick<Question, 'text' | 'isSum' | 'note'> {
  /** From 1. */
  number: number;
  choices: { letter: Letter; text: string }[];
  help: Help;
}

export interface CurrentQuestion extends AskedQuestion {
  ifRight: Cents;
  ifWrong: Cents;
  ifWithdraw: Cents;
}

export interface PastQuestion extends AskedQuestion {
  reply: Reply;
  outcome: Outcome;
  answer: Letter;
  explanation: string | null;
}

export interface MillionaireView {
  show: 'millionaire';
  ladder: Ladder;
  hasPrizes: boolean;
  past: PastQuestion[];
  current: CurrentQuestion | null;
  lifelines: { name: Lifeline; used: boolean }[];
  legalMoves: MillionaireMove[];
  ending: MillionaireEnding | null;
}

function askedAt(state: MillionaireState, index: number): AskedQuestion {
  const question = present(state.questions[index]);
  const { text, isSum, note } = question;
  const choices = lettersOf(question).map((letter, slot) => ({
    letter,
    text: present(question.choices[slot]),
  }));
  return { number: index + 1, text, isSum, note, choices, help: helpAt(state, index) };
}

/** Only for a game that is not over. */
export function currentOf(state: MillionaireState): CurrentQuestion {
  const index = state.replies.length;
  const { inBank, afterMiss } = holdingsOf(state);
  const ifRight = banked(state.format.ladder, index + 1);
  return { ...askedAt(state, index), ifRight, ifWrong: afterMiss, ifWithdraw: inBank };
}

const pastOf = (state: MillionaireState): PastQuestion[] =>
  outcomesOf(state).map((outcome, index) => {
    const { answer, explanation = null } = present(state.questions[index]);
    return { ...askedAt(state, index), reply: present(state.replies[index]), outcome, answer, explanation };
  });

export function view(state: MillionaireState): MillionaireView {
  const { ladder, lifelines } = state.format;
  const ending = endingOf(state);
  return {
    show: 'millionaire',
    ladder,
    hasPrizes: hasPrizes(ladder),
    past: pastOf(state),
    current: ending ? null : currentOf(state),
    lifelines: lifelines.map((name) => ({ name, used: isUsed(state, name) })),
    legalMoves: legalMoves(state),
    ending,
  };
}
