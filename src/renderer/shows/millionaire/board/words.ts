// What Millionaire's board says, on screen and to screen readers. Hosted shows use these sentences too.

import type { Lifeline } from '../../../../engine/millionaire/moves';
import type { Outcome } from '../../../../engine/millionaire/rules';
import type {
  AskedQuestion,
  CurrentQuestion,
  MillionaireView,
  PastQuestion,
} from '../../../../engine/millionaire/view';
import type { Cents } from '../../../../engine/money';
import { present } from '../../../../engine/result';
import type { Move } from '../../../../engine/shows';
import { money, percent } from '../../../../messages/figures';
import { isBare } from '../../../../messages/maths';
import { aloud, listOf, message, type Message } from '../../../../messages/message';
import { say } from '../../../words/words.svelte';
import { kindUiOf } from './kinds/table';
import { spoken } from './spoken';

export const prize = (amount: Cents): Message => money('millionaire', amount);

/** Any move that is not a response to the question. */
export type SideMove = Lifeline | 'withdraw';

/** These keys are all letters, because a digit types an answer. H is for half, V for vote and P for phone. */
export const SIDE_KEYS: Record<SideMove, string> = {
  jump: 'E',
  'fifty-fifty': 'H',
  audience: 'V',
  friend: 'P',
  withdraw: 'F',
};

export const isSideMove = (move: Move | null | undefined): move is SideMove =>
  typeof move === 'string' && move in SIDE_KEYS;

/**
 * The name of a move, and the sentence that offers it. A game without prizes says "stop" instead of "withdraw". A
 * pack's question has offers of its own, because there 50:50 may take away only one choice, and the friend names a
 * choice.
 */
export function wordsFor(
  move: SideMove,
  { hasPrizes, current }: MillionaireView,
): { name: Message; offer: Message } {
  const said = move === 'withdraw' && !hasPrizes ? 'stop' : move;
  const isForProse = current?.isSum === false && (said === 'fifty-fifty' || said === 'friend');
  return {
    name: message(`move.${said}`),
    offer: message(isForProse ? `move.${said}.proseOffer` : `move.${said}.offer`),
  };
}

export const countOf = ({ past }: MillionaireView, wanted: Outcome): number =>
  past.filter(({ outcome }) => outcome === wanted).length;

/** Describes the help that a move has just given: a lifeline's result, or the hint after a wrong first try. */
export function describeHelp(
  move: Move | null | undefined,
  { help, choices, miss }: CurrentQuestion,
): Message {
  if (miss?.hint && move === miss.letter) return message('question.hint', { hint: aloud(miss.hint) });
  if (move === 'fifty-fifty') return message('aid.removed', { letters: listOf(help.removed, 'conjunction') });
  if (move === 'friend') return message('aid.friendSays', { tip: aloud(present(help.friend)) });
  const votes = choices.map(({ letter }, slot) =>
    message('aid.vote', { letter, share: percent(present(help.audience?.[slot]) / 100) }),
  );
  return message('aid.votes', { votes: listOf(votes) });
}

/** A whole question, as screen readers hear it. */
export function readOut(question: AskedQuestion): Message[] {
  const { number, text, wording, isSum, note } = question;
  const sum = wording ?? text;
  const asked = isSum ? aloud(sum) : spoken(question, text);
  return [
    message('millionaire.place', { place: number }),
    isSum && isBare(say(sum))
      ? message('question.whatIs', { sum: asked })
      : message('question.text', { text: asked }),
    ...(note ? [note] : []),
    ...kindUiOf(question).inputAloud(question),
  ];
}

export function verdictOn(question: PastQuestion, where: 'on screen' | 'aloud' = 'on screen'): Message {
  const { outcome } = question;
  if (outcome === 'right' || outcome === 'second-try') return message(`verdict.${outcome}`);
  const ui = kindUiOf(question);
  const choice = where === 'aloud' ? ui.answerAloud(question) : ui.answerOnScreen(question);
  return message(`verdict.${outcome}`, { choice });
}

/** A working, or a pack's explanation, as screen readers hear it. */
export function explainedAloud(question: PastQuestion): Message[] {
  const { working, explanation } = question;
  const own = explanation ? [spoken(question, explanation)] : [];
  const lines = working ? [working.method, ...working.lines].map(aloud) : own;
  return lines.map((text) => message('question.text', { text }));
}

export const answerAloud = (question: PastQuestion): Message =>
  message('question.answerIs', { choice: kindUiOf(question).answerAloud(question) });
