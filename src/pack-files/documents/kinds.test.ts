import { describe, expect, test } from 'vitest';
import { lines, read } from '../files.test-support';
import { isCandidate } from '../reading';

/** Each question's answer, or why it has none. */
async function answers(...written) {
  return (await read(lines(...written))).items.map((item) => {
    if (!isCandidate(item)) return item.reason.id.replace('packSkip.', '');
    const { kind, choices, right, unit } = item;
    if (kind === 'order') return choices.join(' → ');
    return kind === 'number' ? `= ${choices[0]} ${unit ?? ''}`.trim() : (choices[right] ?? 'unticked');
  });
}

const FIRST = '1. Who makes honey?\nA) Ants\nB) Bees';
const THIRD = '3. What is ice?\nA) Water\nB) Salt';

describe('a number', () => {
  const between = (...middle) => answers(FIRST, 'Answer: B', ...middle, THIRD, 'Answer: A');

  test.each([
    ['Answer: 25 m/s', '= 25 m/s'],
    ['Answer: 3.5', '= 3.5'],
    ['Answer: 2', '= 2'],
    ['Answer: -4 °C', '= -4 °C'],
    ['**Respuesta:** 3,5 km', '= 3.5 km'],
    ['答案：25米', '= 25 米'],
    ['Answer:\n3.5', '= 3.5'],
    ['Answer: v = 100 ÷ 4 = 25 m/s', '= 25 m/s'],
    ['Answer: ___25___ m/s', '= 25 m/s'],
    ['______ m/s\nAnswer: 25', '= 25 m/s'],
    ['Show your working.\n______ m/s [2]\nAnswer: 25', '= 25 m/s'],
    ['Answer: ______ m/s\nAnswer: 25', '= 25 m/s'],
    ['Solution: divide 100 by 4\nAnswer: 25', '= 25'],
    ['Answer: ______ m/s', 'noChoices'],
    ['Solve it.\nAnswer: x = 3', '= 3'],
    ['Answer: y = 3', 'typed'],
    ['Answer: 5 - 7', 'typed'],
    ['Answer: 2 (x + 1)', 'typed'],
    ['Answer: 5 (or maybe 6)', 'typed'],
    ['Answer: 25\nAnswer: 26', 'keysDisagree'],
    ['Answer:-5', 'keysDisagree'],
  ])('under its question: %j', async (key, answer) => {
    expect(await between('2. How fast?', key)).toEqual(['Bees', answer, 'Water']);
  });

  test('is still the number of a choice where there are choices, even if they were not recognised', async () => {
    expect((await between('2. How many?', '1) 10', '2) 20', 'Answer: 2'))[1]).toBe('20');
    expect((await between('2. Pick the bird', 'Cat', 'Emu', 'Answer: 2'))[1]).toBe('noChoices');
    expect((await between('2. Pick the bird (1) Cat (2) Emu', 'Answer: 2'))[1]).toBe('noChoices');
  });

  test('loses its blank, and keeps a remark as its explanation', async () => {
    const text =
      '1. How fast? ______ m/s\nAnswer: 25 (100 ÷ 4)\n2. It takes ____ s.\nAnswer: 4 – half of eight';
    expect((await read(text)).pack.questions).toMatchObject([
      { text: 'How fast?', right: '25', unit: 'm/s', explanation: '100 ÷ 4' },
      { text: 'It takes ____ s.', right: '4', unit: 's', explanation: 'half of eight' },
    ]);
  });

  test.each([
    'Answers\n1. B\n2. 3.5 m\n3. A\n4. 12',
    '1) B\n2) 3.5 m\n3) A\n4) 12',
    'Vastaukset\n1. B\n2. 3.5 m\n3. A\n4. 12',
    'Answers: 1. B  2. 3.5 m  3. A  4. 12',
    'Key\n1-B, 2-3.5 m, 3-A, 4-12',
    'Key\n1 - B\n2 - 3.5 m\n3 - A\n4 - 12',
    '答案\n1.B\n2.3.5 m\n3.A\n4.12',
    'Answers\n1\t2\t3\t4\nB\t3.5 m\tA\t12',
    '| Q | Answer | Marks |\n|-|-|-|\n| 1 | B | 1 |\n| 2 | 3.5 m | 2 |\n| 3 | A | 1 |\n| 4 | 12 | 2 |',
    '| 1 | B |\n|-|-|\n| 2 | 3.5 m |\n| 3 | A |\n| 4 | 12 |',
    '| 1 | 2 | 3 | 4 |\n|-|-|-|-|\n| B | 3.5 m | A | 12 |',
  ])('in a list at the end: %j', async (list) => {
    expect(await answers(FIRST, '2. How far?', THIRD, '4. How many?', '', list)).toEqual([
      'Bees',
      '= 3.5 m',
      'Water',
      '= 12',
    ]);
  });

  test.each([
    'Answers\n1. 2\n2. 3\n3. 4.5',
    '1. 2\n2. 3\n3. 4.5',
    'Answers: 1) 2  2) 3  3) 4.5',
    'Answers\n\n| 1 | 2 |\n|-|-|\n| 2 | 3 |\n| 3 | 4.5 |',
    '| Question | 1 | 2 | 3 |\n|-|-|-|-|\n| Answer | 2 | 3 | 4.5 |',
  ])('in a quiz of numbers alone: %j', async (list) => {
    expect(
      await answers('1. What is 1 + 1?', '2. What is 1 + 2?', '3. What is half of 9?', '', list),
    ).toEqual(['= 2', '= 3', '= 4.5']);
  });

  test('is not taken from a table of measurements, or from another question’s choices', async () => {
    const open = ['1. How far?', '2. How high?', '3. How fast?'];
    const unanswered = ['noChoices', 'noChoices'];
    const table = '\n| Time | 1 | 2 | 3 |\n|-|-|-|-|\n| Distance | 5 | 10 | 15 |\n';
    expect(await answers(...open, table, 'Answer: 5')).toEqual([...unanswered, '= 5']);
    expect(await answers(...open, '1) 12', '2) 15', '3) 18')).toEqual([...unanswered, 'unticked']);
    expect(await answers(...open, '', '1. 12', '2. 15', '3. 18', 'Answer: 15')).toEqual([
      ...unanswered,
      '15',
    ]);
  });
});

describe('an order', () => {
  const ITEMS = 'A) Two\nB) Three\nC) One';
  const IN_ORDER = 'One → Two → Three';

  test.each([
    ['Put these in order.', 'Answer: C, A, B', IN_ORDER],
    ['Arrange the numbers from least to most.', 'Answer: CAB', IN_ORDER],
    ['Ordena los números.', 'Respuesta: C-A-B', IN_ORDER],
    ['请按从小到大排序。', '答案：C＜A＜B', IN_ORDER],
    ['Count up.', 'Answer: C → A → B', IN_ORDER],
    ['Count up.', 'Answer: c -> a -> b (the least comes first)', IN_ORDER],
    ['Count up.', 'Correct order: C, A, B', IN_ORDER],
    ['Rank these.', '\nAnswers\n1. C, A, B', IN_ORDER],
    ['Which are numbers?', 'Answer: C, A, B', 'severalRight'],
    ['Which do you need in order to count?', 'Answer: C, A, B', 'severalRight'],
    ['Which words are in alphabetical order?', 'Answer: A, B, C', 'severalRight'],
    ['Put these in order.', 'Answer: C → A', 'severalRight'],
    ['Put these in order.', 'Answer: C → A → A', 'severalRight'],
    ['Put these in order.', 'Answer: C → A → D', 'unticked'],
    ['Put these in order.', 'Answer: C, A, B\nAnswer: C, B, A', 'severalRight'],
  ])('%s %j', async (text, key, answer) => {
    expect(await answers(`1. ${text}`, ITEMS, key)).toEqual([answer]);
  });

  test('may have numbered items', async () => {
    expect(
      await answers('Q1: Put these in order.', '1) Two', '2) Three', '3) One', 'Answer: 3, 1, 2'),
    ).toEqual([IN_ORDER]);
  });

  test('is multiple choice if the choices are orders', async () => {
    expect(
      await answers('1. Put these in order.', 'A) B, C, A', 'B) C, A, B', 'C) A, B, C', 'Answer: C, A, B'),
    ).toEqual(['C, A, B']);
  });
});
