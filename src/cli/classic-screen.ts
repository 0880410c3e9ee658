import { LADDER } from '../engine/millionaire/ladder';
import { LETTERS } from '../engine/millionaire/question';
import { legalMoves, play, type MillionaireState } from '../engine/millionaire/rules';
import { view } from '../engine/millionaire/view';
import { present, refuse, type Result } from '../engine/result';

// The assignment's exact text. Scripts and markers compare it byte for byte.
export const SEED_PROMPT = 'Enter seed: ';
export const ANSWER_PROMPT = 'Final answer: ';
export const CONGRATULATIONS = 'Congrats! You are a millionaire!';

const toAscii = (text: string): string => text.replaceAll('−', '-').replaceAll('×', '*').replaceAll('÷', '/');

/** The lines that put the current question. */
export function questionLines(state: MillionaireState): string[] {
  const { number, text, choices, ifRight } = present(view(state).current);
  const menu = choices.map((choice, slot) => `${LETTERS[slot]}. ${choice}`);
  if (legalMoves(state).includes('jump')) menu.push('E. Jump');
  return [
    `Question ${number} ($${ifRight / 100}${LADDER[number - 1]?.isSafetyNet ? '#' : ''}):`,
    `${text} = ?`,
    [...menu, 'F. Withdraw'].join('  '),
  ].map(toAscii);
}

/** The lines that follow a reply, up to the next question or the end. */
export function verdictLines(state: MillionaireState): string[] {
  const { past, ending } = view(state);
  const outcome = past.at(-1)?.outcome;
  return [
    ...(outcome === 'right' ? ['Right!'] : outcome === 'wrong' ? ['Wrong!'] : []),
    ...(ending ? ['Game over!', `You got $${ending.winnings / 100}!`] : []),
    ...(ending?.kind === 'millionaire' ? [CONGRATULATIONS] : []),
  ];
}

export function playReply(state: MillionaireState, reply: string): Result<MillionaireState> {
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
