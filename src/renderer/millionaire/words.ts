import type { Lifeline } from '../../engine/millionaire/options';
import type { Letter } from '../../engine/millionaire/question';
import type { Outcome } from '../../engine/millionaire/rules';
import type {
  AskedQuestion,
  CurrentQuestion,
  MillionaireView,
  PastQuestion,
} from '../../engine/millionaire/view';
import type { Move } from '../../engine/record';

export const LETTERS: readonly Letter[] = ['A', 'B', 'C', 'D'];

export const OUTCOME_NAMES: Record<Outcome, string> = {
  right: 'Right',
  wrong: 'Wrong',
  jumped: 'Jumped',
  withdrew: 'Stopped here',
};

export type SideMove = Lifeline | 'withdraw';

const SIDE_MOVES: Record<SideMove, { name: string; key: string; offer: string }> = {
  jump: { name: 'Jump', key: 'E', offer: 'Skip this question? It banks nothing' },
  'fifty-fifty': { name: '50:50', key: '1', offer: 'Take away two wrong answers?' },
  audience: { name: 'Audience', key: '2', offer: 'Ask the audience?' },
  friend: { name: 'Friend', key: '3', offer: 'Phone a friend for the first step?' },
  withdraw: { name: 'Withdraw', key: 'F', offer: 'Walk away with what you have?' },
};

export const isSideMove = (move: Move | null | undefined): move is SideMove =>
  typeof move === 'string' && move in SIDE_MOVES;

export const wordsFor = (move: SideMove, isPractice: boolean): (typeof SIDE_MOVES)[SideMove] =>
  isPractice && move === 'withdraw'
    ? { name: 'Stop', key: 'F', offer: 'Stop practising for now?' }
    : SIDE_MOVES[move];

export const countRight = ({ past }: MillionaireView): number =>
  past.filter(({ outcome }) => outcome === 'right').length;

/** What a lifeline has just brought, in words. */
export function helpFrom(lifeline: Move | null | undefined, { help }: CurrentQuestion): string {
  if (lifeline === 'fifty-fifty') return `50:50 takes away ${help.removed.join(' and ')}.`;
  if (lifeline === 'friend') return `Your friend says: ${help.friend}`;
  return `The audience votes ${help.audience?.map((percent, slot) => `${LETTERS[slot]} ${percent}%`).join(', ')}.`;
}

const choiceOf = ({ choices }: AskedQuestion, letter: Letter): string =>
  `${letter}: ${choices[LETTERS.indexOf(letter)]}`;

export const readOut = (question: AskedQuestion): string =>
  [
    `Question ${question.number}`,
    `What is ${question.text}`,
    question.note,
    ...LETTERS.map((letter) => choiceOf(question, letter)),
  ]
    .filter(Boolean)
    .join('. ');

export const verdictOn = (question: PastQuestion): string =>
  question.outcome === 'right'
    ? 'Right!'
    : `${OUTCOME_NAMES[question.outcome]}. The answer was ${choiceOf(question, question.answer)}.`;
