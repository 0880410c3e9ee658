import { expect, test } from 'vitest';
import { topicQuestions } from '../questions/topics/questions';
import { mathsIn } from './answers';

test.each([
  ['time', ['step']],
  ['rounding', ['question', 'step']],
])(
  'a question on %s counts towards %j, since Progress cannot list one that needs its drawing',
  (topic, kinds) => {
    expect(mathsIn(topicQuestions([topic], 1)[0]).learnables.map(({ kind }) => kind)).toEqual(kinds);
  },
);
