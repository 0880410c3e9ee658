import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { modeOf } from '../../millionaire/modes';
import { helpFrom } from '../../millionaire/help';
import { FORM_LEVELS, OPERATIONS } from '../syllabus';
import { LETTERS } from '../question';
import { evaluate } from '../sums/evaluate.test-support';
import { parseFact } from '../sums/fact';
import { RUNGS } from './rungs';
import { practiceQuestions } from '../../../main/storage/migrations/old-practice/first-release';

const arithmeticQuestions = (options, seed, count = 15) =>
  options.mode === 'practice' ? practiceQuestions(options, seed, count) : modeOf(options).draw(seed, count);
const gamesOf = (options, count) =>
  Array.from({ length: count }, (_, index) => arithmeticQuestions(options, index * 4_294_967 - 5));
const practice = (level, operations, tables = [], facts = []) => ({
  mode: 'practice',
  level,
  operations,
  tables,
  facts,
});
const textsWhere = (questions, isFaulty) => questions.filter(isFaulty).map(({ text }) => text);
const mean = (values) => values.reduce((sum, value) => sum + value) / values.length;

const EVERY_TABLE = Array.from({ length: 12 }, (_, index) => index + 1);
const SETUPS = [
  ...FORM_LEVELS.map((mode) => [mode, { mode }]),
  ...FORM_LEVELS.map((level) => [`${level} practice`, practice(level, OPERATIONS)]),
  ['junior tables', practice('junior', ['multiply', 'divide'], EVERY_TABLE)],
];

describe.each(SETUPS)('%s', (name, options) => {
  const questions = gamesOf(options, 250).flat();

  test('has four different whole choices, and marks the right one', () => {
    const isFaulty = ({ text, choices, answer }) =>
      new Set(choices.filter((choice) => /^−?\d+$/.test(choice))).size !== 4 ||
      evaluate(text) !== evaluate(choices[LETTERS.indexOf(answer)]);
    expect(textsWhere(questions, isFaulty)).toEqual([]);
  });

  test('fits the board, and asks only what Progress can count', () => {
    const isFaulty = ({ text }) => text.length > 22 || !parseFact(text);
    expect(textsWhere(questions, isFaulty)).toEqual([]);
  });

  test('shows negative numbers only in Expert', () => {
    const hasNegative = ({ choices, working }) => /−[\d(]/.test(JSON.stringify([choices, working]));
    expect(questions.some(hasNegative)).toBe(name.startsWith('expert'));
  });
});

describe.each(FORM_LEVELS)('the %s ladder', (mode) => {
  const games = gamesOf({ mode }, 300);
  const meanOver = (from, to, measure) =>
    mean(games.flatMap((game) => game.slice(from - 1, to)).map(measure));

  test('never repeats a question, even the other way round', () => {
    const unordered = ({ text }) => (/^\d+ [+×] \d+$/.test(text) ? text.split(' ').sort().join() : text);
    expect(games.filter((game) => new Set(game.map(unordered)).size !== 15)).toEqual([]);
  });

  test('has longer numbers as it rises, and no 0 or 1 among them', () => {
    const digits = ({ text }) => text.match(/\d/g).length;
    expect(meanOver(15, 15, digits)).toBeGreaterThan(meanOver(1, 1, digits) + 1);
    expect(meanOver(6, 10, digits)).toBeGreaterThan(meanOver(1, 5, digits));
    expect(meanOver(11, 15, digits)).toBeGreaterThan(meanOver(6, 10, digits));
    expect(textsWhere(games.flat(), ({ text }) => /\b[01]\b/.test(text))).toEqual([]);
  });

  test('has an audience that grows less sure', () => {
    const share = ({ hints, answer }) => helpFrom(hints, ['audience']).audience[LETTERS.indexOf(answer)];
    expect(meanOver(1, 1, share)).toBeGreaterThan(meanOver(15, 15, share) + 30);
    expect(meanOver(15, 15, share)).toBeGreaterThan(25);
  });

  test('has an example of each question in docs/levels.md', () => {
    const page = readFileSync(new URL('../../../../docs/levels.md', import.meta.url), 'utf8');
    const rows = page.split('\n').filter((line) => /^\| \d+ +\|/.test(line));
    const fitting = rows.map((row, index) => {
      const examples = [...row.split('|')[2 + FORM_LEVELS.indexOf(mode)].matchAll(/`(.+?)`/g)];
      return examples.map(([, text]) => RUNGS[mode][index].findIndex((form) => form.fits(parseFact(text))));
    });
    expect(fitting).toEqual(RUNGS[mode].map((forms) => [...forms.keys()]));
  });
});

test.each(SETUPS)('the first questions of %s do not depend on how many are drawn', (_name, options) => {
  expect(arithmeticQuestions(options, 7, 4)).toEqual(arithmeticQuestions(options, 7).slice(0, 4));
});

test('a seed keeps its questions, choices, answers, 50:50 and audience', () => {
  const digest = (options) => {
    const shown = gamesOf(options, 100)
      .flat()
      .map(({ text, choices, answer, hints }) => [
        text,
        choices,
        answer,
        helpFrom(hints, ['audience']),
        helpFrom(hints, ['fifty-fifty', 'audience']),
      ]);
    return createHash('sha256').update(JSON.stringify(shown)).digest('hex').slice(0, 16);
  };
  const setups = {
    ...Object.fromEntries(SETUPS),
    'due facts': practice('standard', ['add', 'multiply'], [7], ['7 × 8', '47 + 38', '6 × 6']),
    'only facts': practice('junior', [], [], ['7 × 8', '47 × 6', '3 + 4 × 5']),
    'one fact': practice('junior', [], [], ['56 ÷ 7']),
  };
  // These must never change: a different game takes a new rules version.
  expect(Object.entries(setups).map(([name, options]) => `${name}: ${digest(options)}`))
    .toMatchInlineSnapshot(`
      [
        "junior: e00fedc338f20209",
        "standard: a9bb70bed58277be",
        "expert: 8385ec37aba296dc",
        "junior practice: 4cfc07c330ddbe75",
        "standard practice: f32b5c1c81f1029a",
        "expert practice: 135c7ee2dc5984be",
        "junior tables: 01dbbfa0ede74e4f",
        "due facts: fc5097856784aa5e",
        "only facts: b3e50b3e33a969ec",
        "one fact: 9cd1f4ccb11d432b",
      ]
    `);
});
