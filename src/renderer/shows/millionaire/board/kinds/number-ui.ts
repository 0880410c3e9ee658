import { message } from '../../../../../messages/message';
import { spoken } from '../spoken';
import type { KindUi } from './kind-ui';
import { NumberKeyReader } from './number-key-reader';
import { numberOnScreen, rangeNote, toleranceNote } from '../../../../../messages/number-answer';
import { numberAloud } from './number-words';
import NumberInput from './NumberInput.svelte';

export const numberUi: KindUi<'number'> = {
  Input: NumberInput,
  listsResponses: false,
  createKeyReader: (board) => new NumberKeyReader(board),
  arrowRows: () => [],
  roomFor: () => ({ height: 9.25, narrowest: 31 }),
  prompt: ({ number }) => message('typed.prompt', { number }),
  inputAloud: (question) => [
    question.unit
      ? message('typed.askedIn', { unit: spoken(question, question.unit) })
      : message('typed.asked'),
    ...toleranceNote(question),
    ...(question.help.range ? [rangeNote(question)] : []),
  ],
  responseOnScreen: numberOnScreen,
  answerAloud: (question) => numberAloud(question, question.answer),
  answerOnScreen: (question) => numberOnScreen(question, question.answer),
  narrowing: { name: message('move.range'), offer: () => message('move.range.offer'), result: rangeNote },
};
