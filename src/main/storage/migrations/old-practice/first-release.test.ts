import fc from 'fast-check';
import * as v from 'valibot';
import { expect, test } from 'vitest';
import { FORM_LEVELS, OPERATIONS } from '../../../../engine/questions/syllabus';
import { PracticeChoiceSchema } from '../../../../engine/records/practice-choice';
import { LETTERS } from '../../../../engine/questions/question';
import { english } from '../../../../messages/words';
import { evaluate } from '../../../../engine/questions/sums/evaluate.test-support';
import { parseFact } from '../../../../engine/questions/sums/fact';
import { PracticePlanSchema, practiceQuestions } from './first-release';
import { storeQuestion, StoredQuestionSchema } from '../../../../engine/questions/stored/stored-question';

const RUNS = { seed: 1, numRuns: 400 };
const SIGNS = { add: '+', subtract: '−', multiply: '×', divide: '÷' };

const optionsWith = (choice) => ({
  mode: 'practice',
  level: 'junior',
  operations: [],
  tables: [],
  facts: [],
  ...choice,
});
const textsOf = (choice, seed = 1) => practiceQuestions(optionsWith(choice), seed).map(({ text }) => text);
const runsTwice = (texts) => texts.some((text, index) => text === texts[index - 1]);

test('asks only the chosen operations and tables, and nothing twice running', () => {
  const choices = fc.record({
    level: fc.constantFrom(...FORM_LEVELS),
    operations: fc.subarray([...OPERATIONS], { minLength: 1 }),
    tables: fc.subarray([1, 2, 7, 10, 12]),
    facts: fc.subarray(['7 × 8', '6 × 6', '56 ÷ 7', '8 + 5', '47 × 6', '3 + 4 × 5']),
  });
  fc.assert(
    fc.property(choices, fc.nat(), (choice, seed) => {
      const texts = textsOf(choice, seed);
      expect([texts.length, runsTwice(texts)]).toEqual([15, false]);
      const signs = new Set(texts.join().match(/[+−×÷]/g));
      expect(signs).toEqual(new Set(choice.operations.map((operation) => SIGNS[operation])));
      for (const text of texts.filter((text) => choice.tables.length > 0 && /[×÷]/.test(text))) {
        const [left, sign, right] = text.split(' ');
        const cell = [sign === '×' ? Number(left) : evaluate(text), Number(right)];
        expect(Math.max(...cell) <= 12 && cell.some((table) => choice.tables.includes(table)), text).toBe(
          true,
        );
      }
    }),
    RUNS,
  );
});

test('brings back every due fact that suits the choice, and no other', () => {
  const texts = textsOf({
    operations: ['add', 'multiply'],
    tables: [7],
    facts: ['8 × 7', '147 + 38', '6 × 6', '56 ÷ 7'],
  });
  expect(['8 × 7', '147 + 38', '6 × 6', '56 ÷ 7'].filter((fact) => texts.includes(fact))).toEqual([
    '8 × 7',
    '147 + 38',
  ]);
});

test('repeats only once the chosen tables run out', () => {
  expect(new Set(textsOf({ operations: ['multiply'], tables: [7] })).size).toBe(12);
  expect(new Set(textsOf({ operations: ['multiply'], tables: [7, 8] })).size).toBe(15);
});

test.each([
  [
    ['7 × 8', '9 + 6'],
    ['7 × 8', '9 + 6'],
  ],
  [['7 × 8'], ['7 × 8', '8 × 7', '56 ÷ 7', '56 ÷ 8']],
  [['1 × 1'], ['1 × 1', '1 ÷ 1']],
  [['13 − 6'], ['13 − 6', '13 − 7', '7 + 6', '6 + 7']],
  [['3 + 4 × 5'], ['3 + 4 × 5', '4 × 5']],
])('with no operations, %j asks %j', (facts, asked) => {
  const texts = textsOf({ facts });
  expect([new Set(texts), runsTwice(texts)]).toEqual([new Set(asked), false]);
});

test('any fact that a file may hold gets four choices and a true explanation', () => {
  const number = fc.oneof(
    fc.integer({ min: 1, max: 12 }),
    fc.integer({ min: 1, max: 1200 }),
    fc.constantFrom(20, 100, 1000),
  );
  const sign = fc.constantFrom(...Object.values(SIGNS));
  const simple = fc.tuple(number, sign, number).map((parts) => parts.join(' '));
  const operand = fc.oneof(
    number,
    simple,
    simple.map((text) => `(${text})`),
  );
  const facts = fc
    .oneof(
      simple,
      fc.tuple(operand, sign, operand).map((parts) => parts.join(' ')),
    )
    .filter((text) => parseFact(text) !== null);
  fc.assert(
    fc.property(facts, fc.nat(), (fact, seed) => {
      for (const question of practiceQuestions(optionsWith({ facts: [fact] }), seed, 2)) {
        const { text, choices, answer, working } = question;
        expect(v.is(StoredQuestionSchema, storeQuestion(question)), text).toBe(true);
        expect(new Set(choices.filter((choice) => /^−?\d+$/.test(choice))).size).toBe(4);
        const right = choices[LETTERS.indexOf(answer)];
        expect(evaluate(right)).toBe(evaluate(text));
        expect(english.say(working.lines.at(-1)).match(/−?\d+/g)).toContain(right);
        for (const equation of working.lines.filter((step) => typeof step === 'string'))
          expect(new Set(equation.split(' = ').map((side) => evaluate(side))).size).toBe(1);
      }
    }),
    { ...RUNS, numRuns: 2000 },
  );
});

test.each([
  {},
  { operations: ['modulo'] },
  { operations: ['add'], tables: [13] },
  { operations: ['add'], tables: [1.5] },
  ...['', '7', '7 * 8', '7 ×', '(7 × 8', '7 ÷ 2', '7 ÷ 0', '07 × 8', '9999 × 9999', '('.repeat(1e5)].map(
    (fact) => ({ facts: [fact] }),
  ),
])('bad options are refused (%#)', (choice) => {
  expect(v.is(PracticePlanSchema, optionsWith(choice))).toBe(false);
});

test('facts alone make a game, but a remembered choice needs an operation', () => {
  const options = optionsWith({ facts: ['7 × 8', '(13 − 48) × 7'] });
  expect([v.is(PracticePlanSchema, options), v.is(PracticeChoiceSchema, options)]).toEqual([true, false]);
});
