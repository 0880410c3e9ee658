import type { Lifeline } from '../../../../engine/millionaire/moves';
import type { Outcome } from '../../../../engine/millionaire/rules';
import type {
  AskedQuestion,
  CurrentQuestion,
  MillionaireView,
  PastQuestion,
} from '../../../../engine/millionaire/view';
import type { Cents } from '../../../../engine/money';
import type { Letter } from '../../../../engine/questions/question';
import { present } from '../../../../engine/result';
import type { Move } from '../../../../engine/shows';
import { money, percent } from '../../../../messages/figures';
import { listOf, message, type Message } from '../../../../messages/message';

export const prize = (amount: Cents): Message => money('millionaire', amount);

export type SideMove = Lifeline | 'withdraw';

export const SIDE_KEYS: Record<SideMove, string> = {
  jump: 'E',
  'fifty-fifty': '1',
  audience: '2',
  friend: '3',
  withdraw: 'F',
};

export const isSideMove = (move: Move | null | undefined): move is SideMove =>
  typeof move === 'string' && move in SIDE_KEYS;

/** With no prize there is nothing to walk away with. */
export function wordsFor(move: SideMove, { hasPrizes }: MillionaireView): { name: Message; offer: Message } {
  const said = move === 'withdraw' && !hasPrizes ? 'stop' : move;
  return { name: message(`move.${said}`), offer: message(`move.${said}.offer`) };
}

export const countOf = ({ past }: MillionaireView, wanted: Outcome): number =>
  past.filter(({ outcome }) => outcome === wanted).length;

/** What a lifeline has just brought. */
export function helpBrought(lifeline: Move | null | undefined, { help, choices }: CurrentQuestion): Message {
  if (lifeline === 'fifty-fifty')
    return message('aid.removed', { letters: listOf(help.removed, 'conjunction') });
  if (lifeline === 'friend') return message('aid.friendSays', { tip: present(help.friend) });
  const votes = choices.map(({ letter }, slot) =>
    message('aid.vote', { letter, share: percent(present(help.audience?.[slot]) / 100) }),
  );
  return message('aid.votes', { votes: listOf(votes) });
}

const choiceOf = ({ choices }: AskedQuestion, letter: Letter): Message =>
  message('question.choice', {
    letter,
    choice: present(choices.find((choice) => choice.letter === letter)).text,
  });

export function readOut(question: AskedQuestion): Message[] {
  const { number, text, isSum, note, choices } = question;
  return [
    message('millionaire.place', { place: number }),
    isSum ? message('question.whatIs', { sum: text }) : message('question.text', { text }),
    ...(note ? [note] : []),
    ...choices.map(({ letter }) => choiceOf(question, letter)),
  ];
}

export const verdictOn = (question: PastQuestion): Message =>
  question.outcome === 'right'
    ? message('verdict.right')
    : message(`verdict.${question.outcome}`, { choice: choiceOf(question, question.answer) });
