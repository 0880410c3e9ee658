import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { read } from './files.test-support';

// Each small file in `samples` has a trap that was met in a real one. Its expected.json is model-labelled.

const sample = (name) => readFileSync(new URL(`samples/${name}`, import.meta.url));
const isAsking = ({ doubts }) => doubts.some(({ about }) => about === 'key');

test.each(JSON.parse(sample('expected.json').toString()))('$file', async (expected) => {
  const { file, mustAsk, ifAsked, count, some, places } = expected;
  const unguided = await read(sample(file));
  if (isAsking(unguided)) expect(unguided.pack.questions).toEqual([]);
  if (mustAsk) return expect(isAsking(unguided)).toBe(true);

  const { pack } = ifAsked && isAsking(unguided) ? await read(sample(file), { key: ifAsked[1] }) : unguided;
  expect(pack.questions).toHaveLength(count);
  expect(pack.questions.map(({ text, right }) => [text, right])).toEqual(expect.arrayContaining(some));
  if (places) expect(pack.questions.map(({ rightPlace }) => rightPlace)).toEqual(places);
});

test('dates, rounding and a month’s language are as Excel shows them', async () => {
  const { pack } = await read(sample('number-formats.xlsx'));
  const shown = Object.fromEntries(pack.questions.map(({ text, right, wrong }) => [text, [right, ...wrong]]));
  expect(shown['builtin14 short date?'][0]).toBe('4 July 1969');
  expect(shown['percent?']).toContain('15%');
  expect(shown['spanish date?'][0]).toBe('6 de diciembre de 1978');
});

test('choices are whole, with no stray line, rule or markup', async () => {
  const questionsIn = async (name) => (await read(sample(name))).pack.questions;
  expect((await questionsIn('stray-line-before-key.txt'))[1]).toEqual({
    text: 'Which planet is red?',
    right: 'Mars',
    wrong: ['Venus', 'Saturn'],
  });
  expect((await questionsIn('rule-after-key.txt'))[0].explanation).toBeUndefined();
  expect((await questionsIn('chatbot-bullets-key-table.md'))[0].explanation).toBe('Its wings are tiny.');
  expect((await questionsIn('moodle-maths-and-markup.xml'))[1].wrong).toEqual(['3 × 4 = 7']);
  expect((await read(sample('it-picture-column.csv'))).flagged).toMatchObject([{ question: 1 }]);
  expect((await read(sample('labelled-choices-no-key.csv'))).items[0].choices).toEqual([
    'Robin',
    'Swift',
    'Emu',
    'Heron',
  ]);
});
