import { expect, test } from 'vitest';
import { outline, read } from '../files.test-support';

const QUESTIONS = [
  { text: 'Is "1 + 1" <b>café</b> & 100%?', right: 'Test', wrong: ['C++', '%20'], difficulty: 'hard' },
  { text: 'Bats are birds.', right: 'False', wrong: ['True'], rightPlace: 1, difficulty: 'easy' },
];

const ENTITIES = { '&': '&amp;', '"': '&quot;', '<': '&lt;', '>': '&#062;', é: '&eacute;' };

test.each([
  ['HTML entities', (text) => text.replace(/[&"<>é]/g, (character) => ENTITIES[character])],
  ['URL encoding', encodeURIComponent],
  ['the older URL encoding', (text) => encodeURIComponent(text).replaceAll('%20', '+')],
  ['base64', (text) => Buffer.from(text).toString('base64')],
])('reads text in %s', async (_, encode) => {
  const results = QUESTIONS.map(({ text, right, wrong, difficulty }) => ({
    difficulty: encode(difficulty),
    question: encode(text),
    correct_answer: encode(right),
    incorrect_answers: wrong.map((choice) => encode(choice)),
  }));
  expect((await read(JSON.stringify({ response_code: 0, results }))).pack.questions).toEqual(QUESTIONS);
});

test('a bare list is read, and an entry with parts missing is listed', async () => {
  const list = [{ question: 'Lost?' }, { question: '2 + 2?', correct_answer: 4, incorrect_answers: [5] }];
  expect(await outline(JSON.stringify(list, null, 2))).toEqual(['2 + 2? | 4 | 5', 'Question 1: incomplete']);
});
