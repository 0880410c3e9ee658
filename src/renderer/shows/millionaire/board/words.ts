// What Millionaire's board says, on screen and to screen readers. Hosted shows use these sentences too.

import { drawingOf } from '../../../../diagrams/table';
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
import { currentWords, say } from '../../../words/words.svelte';
import { kindUiOf } from './kinds/table';
import type { SideMove } from './side-moves';
import { spoken } from './spoken';

export const prize = (amount: Cents): Message => money('millionaire', amount);

export { isSideMove, SIDE_KEYS, type SideMove } from './side-moves';

/** The name of a lifeline on its button. 50:50 is named for what it does to the question. */
export const nameOf = (move: SideMove, question?: AskedQuestion | null): Message =>
  move === 'fifty-fifty' && question ? kindUiOf(question).narrowing.name : message(`move.${move}`);

/**
 * The name of a move, and the sentence that offers it. A game without prizes says "stop" instead of "withdraw". On a
 * pack's question the friend gives an answer and not a hint, so that has an offer of its own.
 */
export function wordsFor(
  move: SideMove,
  { hasPrizes, current }: Pick<MillionaireView, 'hasPrizes' | 'current'>,
): { name: Message; offer: Message } {
  if (move === 'withdraw' && !hasPrizes)
    return { name: message('move.stop'), offer: message('move.stop.offer') };
  const name = nameOf(move, current);
  if (move === 'fifty-fifty' && current) return { name, offer: kindUiOf(current).narrowing.offer(current) };
  const isForProse = move === 'friend' && current?.isSum === false;
  return { name, offer: message(isForProse ? 'move.friend.proseOffer' : `move.${move}.offer`) };
}

/** Asks whether a response is final, or says that it is locked in. */
export function aboutResponse(step: 'isFinal' | 'lockedIn', question: AskedQuestion, given: Move): Message {
  const response = kindUiOf(question).responseOnScreen?.(question, String(given));
  return response === undefined
    ? message(`question.${step}`, { letter: given })
    : message(`response.${step}`, { response });
}

const CERTAINTIES = ['sure', 'fairlySure', 'guessing'] as const;

/** The friend's tip for a number or an order. It is null if the tip is a letter or a hint, which needs no rewording. */
export function rewordedTip(question: AskedQuestion): Message | null {
  const { friend } = question.help;
  const certainty = CERTAINTIES.find((each) => `tip.${each}` === friend?.id);
  const suggested = friend?.values?.letter;
  if (!certainty || typeof suggested !== 'string') return null;
  const response = kindUiOf(question).responseOnScreen?.(question, suggested);
  return response === undefined ? null : message(`tip.${certainty}.response`, { response });
}

export const countOf = ({ past }: MillionaireView, wanted: Outcome): number =>
  past.filter(({ outcome }) => outcome === wanted).length;

/** What the player did in a show with second tries, in one sentence. It is null in any other game, and before the end. */
export function achievementIn({ ending, rungsWon, past }: MillionaireView): Message | null {
  if (!ending || rungsWon === undefined) return null;
  if (rungsWon > 0) return message('climb.solved', { count: rungsWon });
  return ending.kind === 'finished' ? message('climb.triedAll', { count: past.length }) : null;
}

/** Describes the help that a move has just given: a lifeline's result, or the hint after a wrong first try. */
export function describeHelp(move: Move | null | undefined, question: CurrentQuestion): Message {
  const { help, choices, miss } = question;
  if (miss?.hint && move === miss.letter) return message('question.hint', { hint: aloud(miss.hint) });
  if (move === 'fifty-fifty') return kindUiOf(question).narrowing.result(question);
  if (move === 'friend')
    return message('aid.friendSays', { tip: rewordedTip(question) ?? aloud(present(help.friend)) });
  const votes = choices.map(({ letter }, slot) =>
    message('aid.vote', { letter, share: percent(present(help.audience?.[slot]) / 100) }),
  );
  return message('aid.votes', { votes: listOf(votes) });
}

/** A whole question, as screen readers hear it. */
export function readOut(question: AskedQuestion): Message[] {
  const { number, text, wording, isSum, note, picture, diagram } = question;
  const description = picture?.alt.trim();
  const sum = wording ?? text;
  const asked = isSum ? aloud(sum) : spoken(question, text);
  return [
    message('millionaire.place', { place: number }),
    isSum && isBare(say(sum))
      ? message('question.whatIs', { sum: asked })
      : message('question.text', { text: asked }),
    ...(note ? [note] : []),
    ...(picture
      ? [description ? message('picture.aloud', { description }) : message('picture.present')]
      : []),
    ...(diagram ? [message('question.text', { text: drawingOf(diagram, currentWords()).description })] : []),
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
