import type { Cents } from '../money';
import { present } from '../result';
import { banked, LADDER, safetyNet, type Rung } from './ladder';
import { LIFELINES, type Lifeline, type MillionaireMove } from './options';
import type { Letter } from './question';
import {
  endingOf,
  highestRight,
  legalMoves,
  outcomesOf,
  type MillionaireEnding,
  type MillionaireState,
  type Outcome,
  type Reply,
} from './rules';

export interface AskedQuestion {
  /** From 1. */
  number: number;
  text: string;
  note: string | null;
  choices: readonly string[];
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
}

export interface MillionaireView {
  show: 'millionaire';
  ladder: readonly Rung[];
  past: PastQuestion[];
  current: CurrentQuestion | null;
  lifelines: { name: Lifeline; used: boolean }[];
  legalMoves: MillionaireMove[];
  ending: MillionaireEnding | null;
}

export function view(state: MillionaireState): MillionaireView {
  const asked = (index: number): AskedQuestion => {
    const { text, note, choices } = present(state.questions[index]);
    return { number: index + 1, text, note, choices };
  };
  const ending = endingOf(state);
  const highest = highestRight(state);
  const index = state.replies.length;
  return {
    show: 'millionaire',
    ladder: LADDER,
    past: outcomesOf(state).map((outcome, at) => ({
      ...asked(at),
      reply: present(state.replies[at]),
      outcome,
      answer: present(state.questions[at]).answer,
    })),
    current: ending
      ? null
      : {
          ...asked(index),
          ifRight: banked(index + 1),
          ifWrong: safetyNet(highest),
          ifWithdraw: banked(highest),
        },
    lifelines: LIFELINES.map((name) => ({ name, used: state.replies.includes(name) })),
    legalMoves: legalMoves(state),
    ending,
  };
}
