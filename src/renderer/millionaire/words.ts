import type { Lifeline } from '../../engine/millionaire/options';
import type { Letter } from '../../engine/millionaire/question';
import type { Outcome } from '../../engine/millionaire/rules';
import type { AskedQuestion, PastQuestion } from '../../engine/millionaire/view';

export const LETTERS: readonly Letter[] = ['A', 'B', 'C', 'D'];

export const OUTCOME_NAMES: Record<Outcome, string> = {
  right: 'Right',
  wrong: 'Wrong',
  jumped: 'Jumped',
  withdrew: 'Withdrew',
};

export const SIDE_MOVES: Record<Lifeline | 'withdraw', { name: string; key: string; offer: string }> = {
  jump: { name: 'Jump', key: 'E', offer: 'Skip this question? It banks nothing' },
  withdraw: { name: 'Withdraw', key: 'F', offer: 'Walk away with what you have?' },
};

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
