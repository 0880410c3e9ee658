import { expect, test } from 'vitest';
import { lines, outline, read } from '../files.test-support';

const BEES = 'Who makes honey? | Bees | Ants';

test.each([
  'Who makes honey?\nA. Ants\nB. Bees\nANSWER: B',
  '1:-Who makes\nhoney?\na) Ants\nb) Bees\nAnswer: b) Bees, of course',
  '1、Who makes honey?\nA、Ants\nB、Bees\n答案：B',
  '1.Who makes honey?\nA.Ants\nB.Bees\n正确答案:B',
  'Q1. Who makes honey?\n(a) Ants\n(b) Bees\nAns. (b)',
  'Question: Who makes honey?\nA: Ants\nB: Bees\nThe correct answer is B.',
  'Question 1\nWho makes honey?\nA) Ants\nB) Bees\nAnswer: bees',
  'Insects\n1. Who makes honey?\nA. Ants\n*B. Bees',
  'Insects, part one\n\nWho makes honey?\n\nA. Ants\n\nB. Bees\n\nRespuesta correcta: B',
  '1.\tWho makes honey?\nA.\tAnts\nB.\tBees\nAnswer:\tB',
  '7) Who makes honey?\nA. Ants   B. Bees\nLösung: B',
  'Who makes honey?\nA. Ants\nB. Bees\nVastaus: B',
  'Who makes honey?\nB. Bees\nA. Ants\nANSWER: B',
  'Who makes honey?\nA. Ants\nC. Bees\nANSWER: C',
])('reads %j, twice over', async (text) => {
  expect(await outline(text)).toEqual([BEES]);
  const again = text.replace(/^Insects.*\n+/, '');
  expect(await outline(`${text}\n\n${again}`)).toEqual([BEES, BEES]);
});

test('questions need no blank lines between them', async () => {
  const text = lines('Who makes honey?', 'A. Ants', 'B. Bees', 'ANSWER: B');
  expect(await outline(lines(text, text))).toEqual([BEES, BEES]);
  expect((await read(text)).format).toBe('aiken');
});

test.each([
  ['What is <title> & &amp;?\nA. <b>\nB. {=x}\nC. y\nANSWER: A', 'What is <title> & &amp;? | <b> | {=x} | y'],
  ['E. coli is a what?\nA. Germ\nB. Fish\nANSWER: A', 'E. coli is a what? | Germ | Fish'],
  ['Who?\nA. Ann B. Cole\nB. Ida C. Dean\nANSWER: B', 'Who? | Ida C. Dean | Ann B. Cole'],
  ['3.5 + 1?\nA. four and\na half\nB. five\nor so\nANSWER: A', '3.5 + 1? | four and a half | five or so'],
  ['Second letter?\nA. B\nB. A\nANSWER: A', 'Second letter? | B | A'],
  [
    '1. Which hold?\n1. Hot\n2. Wet\nA. Both\nB. None\nAnswer: A',
    'Which hold?\n1. Hot\n2. Wet | Both | None',
  ],
  ['Which hold?\n1. Hot\n2. Wet\nA. Both\nB. None\nAnswer: A', 'Which hold?\n1. Hot\n2. Wet | Both | None'],
])('keeps the text of %j', async (text, question) => {
  expect(await outline(text)).toEqual([question]);
});

test('explanations go to the question before them', async () => {
  const { pack } = await read(
    lines(
      ...['1. One?', 'A. x', 'B. y', 'Answer: A', 'With no label.', ''],
      ...['2. Two?', 'A. x', 'B. y', 'Explanation: Before the key.', 'Answer: A'],
      ...['3. Three?', 'A. x', 'B. y', 'Answer: A', '解析：After it.'],
      ...['4. Worked?', 'A. x', 'B. y', 'Answer: A', 'Solution: Like so.', ''],
      ...['Four?', 'A. x', 'B. y', 'Answer: A', '', 'Explanation: After a gap,', 'wrapped.'],
    ),
  );
  expect(pack.questions.map(({ text, explanation }) => [text, explanation])).toEqual([
    ['One?', 'With no label.'],
    ['Two?', 'Before the key.'],
    ['Three?', 'After it.'],
    ['Worked?', 'Like so.'],
    ['Four?', 'After a gap, wrapped.'],
  ]);
});

test('whatever is left out is listed by its line', async () => {
  const text = lines(
    ...['1. No key?', 'A. x', 'B. y', ''],
    ...['2. Describe a bee.', ''],
    ...['3. Two keys?', 'A. x', 'B. y', 'ANSWER: A, B', ''],
    ...['4. Typed?', 'ANSWER: wax', ''],
    ...['5. No such choice?', 'A. x', 'B. y', 'ANSWER: D', ''],
    ...['Part two', ''],
    ...['6. Who makes honey?', 'A. Ants', 'B. Bees', 'ANSWER: B'],
  );
  expect(await outline(text)).toEqual([
    BEES,
    'Line 1: noKey',
    'Line 5: noChoices',
    'Line 7: severalRight',
    'Line 12: typed',
    'Line 15: keyFitsNothing',
    'Line 20: notQuestion',
  ]);
});

test('the first choice is right only if the person says so', async () => {
  const text = 'Who makes honey?\nA. Bees\nB. Ants';
  expect(await outline(text)).toEqual(['Line 1: noKey']);
  expect(await outline(text, { key: 'first' })).toEqual([BEES]);
});
