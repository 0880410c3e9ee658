import type { Lifeline } from '../../../../engine/millionaire/moves';
import type { Outcome } from '../../../../engine/millionaire/rules';
import type {
  AskedQuestion,
  CurrentQuestion,
  MillionaireView,
  PastQuestion,
} from '../../../../engine/millionaire/view';
import type { Cents } from '../../../../engine/money';
import { textAndMaths } from '../../../../engine/questions/packs/pack';
import type { Letter } from '../../../../engine/questions/question';
import { present } from '../../../../engine/result';
import type { Move } from '../../../../engine/shows';
import { money, percent } from '../../../../messages/figures';
import { isBare } from '../../../../messages/maths';
import { aloud, listOf, message, type Message, type Value } from '../../../../messages/message';
import { say } from '../../../words/words.svelte';

export const prize = (amount: Cents): Message => money('millionaire', amount);

export type SideMove = Lifeline | 'withdraw';

/** Letters only, since a digit types an answer: half, vote and phone. */
export const SIDE_KEYS: Record<SideMove, string> = {
  jump: 'E',
  'fifty-fifty': 'H',
  audience: 'V',
  friend: 'P',
  withdraw: 'F',
};

export const isSideMove = (move: Move | null | undefined): move is SideMove =>
  typeof move === 'string' && move in SIDE_KEYS;

/** With no prize there is nothing to walk away with. In a pack, 50:50 may take one choice, and the friend names one. */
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

/** Longer choices than this need the board's whole width. */
const LONGEST_SIDE_BY_SIDE = 70;

export const hasLongChoices = ({ choices }: AskedQuestion): boolean =>
  choices.some(({ text }) => text.length > LONGEST_SIDE_BY_SIDE);

/** For screen readers, which would read a fraction as a date, and spell out the brackets around LaTeX. */
export const spoken = ({ isSum }: AskedQuestion, text: string): Value =>
  isSum
    ? aloud(text)
    : textAndMaths(text)
        .map((part) => part.text)
        .join('');

export const countOf = ({ past }: MillionaireView, wanted: Outcome): number =>
  past.filter(({ outcome }) => outcome === wanted).length;

/** What a lifeline, or a wrong first try, has just brought. */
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

const textOfChoice = ({ choices }: AskedQuestion, letter: Letter): string =>
  present(choices.find((choice) => choice.letter === letter)).text;

const choiceAloud = (question: AskedQuestion, letter: Letter): Message =>
  message('question.choice', { letter, choice: spoken(question, textOfChoice(question, letter)) });

export function readOut(question: AskedQuestion): Message[] {
  const { number, text, wording, isSum, note, choices } = question;
  const sum = wording ?? text;
  const asked = isSum ? aloud(sum) : spoken(question, text);
  return [
    message('millionaire.place', { place: number }),
    isSum && isBare(say(sum))
      ? message('question.whatIs', { sum: asked })
      : message('question.text', { text: asked }),
    ...(note ? [note] : []),
    ...choices.map(({ letter }) => choiceAloud(question, letter)),
  ];
}

/** On screen, only a plain number is repeated. Any other answer goes by its letter, since it is lit on the board. */
export function verdictOn(question: PastQuestion, where: 'on screen' | 'aloud' = 'on screen'): Message {
  const { outcome, answer, isSum } = question;
  if (outcome === 'right' || outcome === 'second-try') return message(`verdict.${outcome}`);
  const isPlain = isSum && !textOfChoice(question, answer).includes('/');
  return message(`verdict.${outcome}`, {
    choice: isPlain || where === 'aloud' ? choiceAloud(question, answer) : answer,
  });
}

/** A working, or a pack's explanation, as screen readers hear it. */
export function explainedAloud(question: PastQuestion): Message[] {
  const { working, explanation } = question;
  const own = explanation ? [spoken(question, explanation)] : [];
  const lines = working ? [working.method, ...working.lines].map(aloud) : own;
  return lines.map((text) => message('question.text', { text }));
}

export const answerAloud = (question: PastQuestion): Message =>
  message('question.answerIs', { choice: choiceAloud(question, question.answer) });
