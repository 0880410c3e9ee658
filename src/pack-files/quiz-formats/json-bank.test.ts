import { expect, test } from 'vitest';
import { outline, read } from '../files.test-support';

const BOTH = ['Who makes honey? | Bees | Ants | Moths', 'What is ice? | Water | Salt | Glass'];
const bank = (write) => [
  write('Who makes honey?', ['Ants', 'Bees', 'Moths'], 1),
  write('What is ice?', ['Water', 'Salt', 'Glass'], 0),
];
const byLetter = (values, name = (letter) => letter) =>
  Object.fromEntries(values.map((value, at) => [name('abc'[at]), value]));

test.each([
  ['the answer’s text', (question, choices, right) => ({ id: 7, question, choices, answer: choices[right] })],
  ['an index', (q, a, right) => ({ q, options: a, correctIndex: right, tags: ['a', 'b'] })],
  ['a list of indexes', (text, answers, right) => ({ text, answers, correct: [right] })],
  [
    'choices by letter',
    (question, choices, right) => ({ question, answers: byLetter(choices), correct: 'abc'[right] }),
  ],
  [
    'a field for each choice',
    (question, choices, right) => ({ question, ...byLetter(choices), answer: 'ABC'[right] }),
  ],
  [
    'choices that say if they are right',
    (title, choices, right) => ({
      title,
      answers: choices.map((text, at) => ({ text, isCorrect: at === right })),
    }),
  ],
  [
    'choices with ids',
    (prompt, choices, right) => ({
      prompt,
      options: choices.map((label, at) => ({ id: 17 + at, label })),
      answerId: 17 + right,
    }),
  ],
  [
    'the wrong ones apart',
    (text, choices, right) => ({
      question: { text },
      correctAnswer: choices[right],
      incorrectAnswers: choices.toSpliced(right, 1),
    }),
  ],
  [
    'a yes or no for each letter',
    (question, choices, right) => ({
      question,
      answers: byLetter(choices, (letter) => `answer_${letter}`),
      correct_answers: byLetter(
        choices.map((_, at) => String(at === right)),
        (letter) => `answer_${letter}_correct`,
      ),
    }),
  ],
  [
    'choices inside the question',
    (stem, choices, right) => ({
      question: { stem, choices: choices.map((text, at) => ({ text, label: 'ABC'[at] })) },
      answerKey: 'ABC'[right],
    }),
  ],
  [
    'a flag on the right choice only',
    (question, choices, right) => ({
      question,
      options: choices.map((text, at) => ({ text, ...(at === right && { correct: true }) })),
    }),
  ],
  [
    'names in another language',
    (text, choices, right) => ({ вопрос: text, варианты: choices, ответ: choices[right] }),
  ],
])('%s', async (_, write) => {
  const [first, second] = bank(write);
  for (const json of [
    [first, second],
    { title: 'Nature', questions: [first, second] },
    {
      rounds: [
        { name: 'Insects', items: [first] },
        { name: 'Matter', items: [second] },
      ],
    },
    { quiz: { q1: first, q2: second } },
  ]) {
    expect(await outline(JSON.stringify(json, null, 1)), JSON.stringify(json)).toEqual(BOTH);
  }
  expect(await outline([first, second].map((each) => JSON.stringify(each)).join('\n'))).toEqual(BOTH);
});

test('an index that may count from 0 or from 1 is asked about', async () => {
  const json = JSON.stringify([{ question: 'Who?', options: ['Ants', 'Bees', 'Moths'], answer: 1 }]);
  expect(await outline(json)).toEqual(['Question 1: noKey', '? twoKeys']);
  expect(await outline(json, { key: 'position-from-0' })).toEqual(['Who? | Bees | Ants | Moths']);
});

test('with no key, the first choice is not offered', async () => {
  const { items, doubts } = await read(JSON.stringify(bank((question, options) => ({ question, options }))));
  expect(items).toMatchObject([{ right: null }, { right: null }]);
  expect(doubts.flatMap(({ offers }) => offers)).toEqual([]);
});

test('JSON that was written by hand is read, and records that are no questions are passed over', async () => {
  const text = `// Week 3
    { tips: [{ text: 'Well done', more: ['a', 'b'] }],
      questions: [{ question: 'Who?', options: ['Ants', 'Bees',], answer: 'Bees' },] }`;
  expect(await outline(text)).toEqual(['Who? | Bees | Ants']);
});
