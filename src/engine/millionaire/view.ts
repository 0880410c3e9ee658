import type { Cents } from '../money';
import { present } from '../result';
import type { Help } from './hints';
import { banked, LADDER, safetyNet, type Rung } from './ladder';
import type { Lifeline, MillionaireMove } from './options';
import type { Letter } from './question';
import {
  endingOf,
  helpAt,
  highestRight,
  isUsed,
  legalMoves,
  lifelinesOf,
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
    return { number: index + 1, text, note, choices, help: helpAt(state, index) };
  };
  const ending = endingOf(state);
  const highest = highestRight(state);
  const index = state.replies.length;
  const stake = (prize: Cents): Cents => (state.mode === 'practice' ? 0 : prize);
  return {
    show: 'millionaire',
    ladder: LADDER,
    past: outcomesOf(state).map((outcome, at) => ({
      ...asked(at),
      reply: present(state.replies[at]),
      outcome,
      answer: present(state.questions[at]).answer,
      explanation: present(state.questions[at]).explanation ?? null,
    })),
    current: ending
      ? null
      : {
          ...asked(index),
          ifRight: stake(banked(index + 1)),
          ifWrong: stake(safetyNet(highest)),
          ifWithdraw: stake(banked(highest)),
        },
    lifelines: lifelinesOf(state).map((name) => ({ name, used: isUsed(state, name) })),
    legalMoves: legalMoves(state),
    ending,
  };
}
