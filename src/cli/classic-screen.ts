import { LETTERS } from '../engine/questions/question';
import { endingOf, legalMoves, outcomesOf, play, type MillionaireState } from '../engine/millionaire/rules';
import { currentOf } from '../engine/millionaire/view';
import { refuse, type Result } from '../engine/result';
import type { Reason } from './dialogue';

// This is the assignment's exact text, shared by the terminal game and the checker. Scripts compare it byte for byte.
export const SEED_PROMPT = 'Enter seed: ';
export const ANSWER_PROMPT = 'Final answer: ';
export const CONGRATULATIONS = 'Congrats! You are a millionaire!';

const toAscii = (text: string): string => text.replaceAll('−', '-').replaceAll('×', '*').replaceAll('÷', '/');

/** The lines that show the current question. */
export function questionLines(state: MillionaireState): string[] {
  const { number, text, choices, ifRight } = currentOf(state);
  const menu = choices.map((choice) => `${choice.letter}. ${choice.text}`);
  if (legalMoves(state).includes('jump')) menu.push('E. Jump');
  return [
    `Question ${number} ($${ifRight / 100}${state.format.ladder[number - 1]?.isSafetyNet ? '#' : ''}):`,
    `${text} = ?`,
    [...menu, 'F. Withdraw'].join('  '),
  ].map(toAscii);
}

/** The lines that follow a reply, up to the next question or the end. */
export function verdictLines(state: MillionaireState): string[] {
  const [outcome, ending] = [outcomesOf(state).at(-1), endingOf(state)];
  return [
    ...(outcome === 'right' ? ['Right!'] : outcome === 'wrong' ? ['Wrong!'] : []),
    ...(ending ? ['Game over!', `You got $${ending.winnings / 100}!`] : []),
    ...(ending?.kind === 'millionaire' ? [CONGRATULATIONS] : []),
  ];
}

export function playReply(state: MillionaireState, reply: string): Result<MillionaireState, Reason> {
  const typed = reply.toUpperCase();
  const canJump = legalMoves(state).includes('jump');
  if (typed === 'F') return play(state, 'withdraw');
  if (typed === 'E' && canJump) return play(state, 'jump');
  // The assignment counts E as a wrong answer when Jump is not on offer.
  const answer = state.questions[state.replies.length]?.answer;
  const letter = LETTERS.find((choice) => (typed === 'E' ? choice !== answer : choice === typed));
  return letter
    ? play(state, letter)
    : refuse(`Answer A, B, C or D, ${canJump ? 'E to jump, ' : ''}or F to withdraw.`);
}
