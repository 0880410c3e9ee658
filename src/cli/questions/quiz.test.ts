import fs from 'node:fs';
import { expect, test } from 'vitest';
import { primetime } from '../run-cli.test-support';

const quiz = (...flags) => primetime(['questions', '--quiz', ...flags]);

test('--json gives the whole bank in the chosen language', () => {
  const bank = JSON.parse(quiz('--language', 'es', '--json').stdout);
  expect(bank.length).toBeGreaterThanOrEqual(1500);
  expect(bank.find(({ id }) => id === 'capital/pe')).toMatchObject({
    source: 'data',
    subject: 'geography',
    grade: 3,
    text: '¿Cuál es la capital de Perú?',
    right: 'Lima',
    wrong: [expect.any(String), expect.any(String), expect.any(String)],
    explanation: 'Lima es la capital de Perú.',
  });
  expect(fs.existsSync(bank.find(({ id }) => id === 'flag/pe').picture.path)).toBe(true);
});

test('the text is in English unless asked otherwise, and marks the right answer', () => {
  expect(quiz().stdout).toContain(
    'capital/pe (geography, grade 3)\nWhat is the capital of Peru?\n  * Lima\n',
  );
});

test.each([
  [['--quiz', '--language', 'fr'], 'zh-Hant-HK'],
  [['--quiz', '--level', 'junior'], '--level'],
  [['--quiz', '--seed', '1'], '--seed'],
  [['--level', 'junior', '--language', 'es'], 'only with --quiz'],
])('%j is a wrong call', (flags, named) => {
  const { status, stdout, stderr } = primetime(['questions', ...flags]);
  expect({ status, stdout }).toEqual({ status: 2, stdout: '' });
  expect(stderr).toContain(named);
});
