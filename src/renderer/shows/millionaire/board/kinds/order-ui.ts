import { listOf, message } from '../../../../../messages/message';
import { thingAloud } from '../spoken';
import type { KindUi } from './kind-ui';
import { fitsAcross, hasLongChoices } from './long-choices';
import { OrderKeyReader } from './order-key-reader';
import OrderInput from './OrderInput.svelte';

export const orderUi: KindUi<'order'> = {
  Input: OrderInput,
  listsResponses: false,
  createKeyReader: (board) => new OrderKeyReader(board),
  arrowRows: () => [],
  roomFor: ({ choices }) => ({
    height: fitsAcross(choices) ? 8.2 : 4.2 * choices.length,
    narrowest: hasLongChoices(choices) ? 42 : 29,
  }),
  prompt: () => message('order.prompt'),
  inputAloud: (question) => [
    message('order.asked'),
    ...question.choices.map(({ letter }) =>
      message('question.choice', { letter, choice: thingAloud(question, letter) }),
    ),
  ],
  responseOnScreen: (_question, response) => listOf([...response]),
  answerAloud: (question) => listOf([...question.answer].map((letter) => thingAloud(question, letter))),
  answerOnScreen: ({ answer }) => listOf([...answer]),
  narrowing: {
    name: message('move.first'),
    offer: () => message('move.first.offer'),
    result(question) {
      const letter = question.help.first ?? '';
      return message('aid.first', { letter, thing: thingAloud(question, letter) });
    },
  },
};
