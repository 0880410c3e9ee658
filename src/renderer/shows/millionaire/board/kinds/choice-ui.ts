import type { AskedQuestion, PastQuestion } from '../../../../../engine/millionaire/view';
import { LETTERS } from '../../../../../engine/questions/question';
import { present } from '../../../../../engine/result';
import { mathsPartsOf } from '../../../../../messages/maths-parts';
import { listOf, message, type Message } from '../../../../../messages/message';
import { spoken } from '../spoken';
import { ChoiceKeyReader } from './choice-key-reader.svelte';
import ChoiceInput from './ChoiceInput.svelte';
import type { KindUi } from './kind-ui';
import { hasLongChoices } from './long-choices';

type Choice = AskedQuestion['choices'][number];

const rightChoiceOf = ({ choices, answer }: PastQuestion): Choice =>
  present(choices.find(({ letter }) => letter === answer));

const choiceAloud = (question: AskedQuestion, { letter, text }: Choice): Message =>
  message('question.choice', { letter, choice: spoken(question, text) });

export const choiceUi: KindUi<'choice'> = {
  Input: ChoiceInput,
  listsResponses: true,
  createKeyReader: (board) => new ChoiceKeyReader(board),
  arrowRows: ({ choices }) =>
    hasLongChoices(choices) ? LETTERS.map((letter) => [letter]) : [LETTERS.slice(0, 2), LETTERS.slice(2)],
  roomFor: ({ choices }) =>
    hasLongChoices(choices)
      ? { height: 4.5 * choices.length, narrowest: 38 }
      : { height: choices.length === 2 ? 4 : 8.5, narrowest: 24 },
  prompt: ({ number }) => message('question.choose', { number }),
  inputAloud: (question) => question.choices.map((choice) => choiceAloud(question, choice)),
  answerAloud: (question) => choiceAloud(question, rightChoiceOf(question)),
  // The verdict repeats only a plain number. It names any other answer by its letter, since the board highlights it.
  answerOnScreen(question) {
    const right = rightChoiceOf(question);
    const isPlain = mathsPartsOf(right.text).every(({ kind }) => kind === 'text');
    return question.isSum && isPlain ? choiceAloud(question, right) : right.letter;
  },
  narrowing: {
    name: message('move.fifty-fifty'),
    // A pack's question may have only three choices, and then 50:50 takes away only one.
    offer: ({ isSum }) => message(isSum ? 'move.fifty-fifty.offer' : 'move.fifty-fifty.proseOffer'),
    result: ({ help }) => message('aid.removed', { letters: listOf(help.removed, 'conjunction') }),
  },
};
