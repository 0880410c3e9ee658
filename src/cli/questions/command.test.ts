import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { text } from 'node:stream/consumers';
import { expect, test } from 'vitest';
import { evaluate } from '../../engine/questions/arithmetic/evaluate.test-support';
import { millionaire } from '../../engine/millionaire/show';
import { BIN, primetime } from '../run-cli.test-support';

const questions = (flags) => primetime(['questions', ...flags.split(' ')]);

test("JSON holds the app's games for each seed in turn, with numbers for choices", () => {
  const games = JSON.parse(questions('--level expert --seed -1 --games 3 --json').stdout);
  expect(games.map(({ seed }) => seed)).toEqual([-1, 0, 1]);
  for (const game of games) {
    const expected = millionaire.start({ mode: 'expert' }, game.seed).questions;
    expect(game.questions).toEqual(
      expected.map(({ text, choices, answer, explanation }) => ({
        text,
        choices: choices.map(evaluate),
        answer: 'ABCD'.indexOf(answer),
        explanation,
      })),
    );
  }
});

test('the text names its random seed, which prints the same again, and keeps the answers for the key', () => {
  const { stdout } = questions('--level junior');
  const [, seed] = /^Level junior, seed (\d+)\n/.exec(stdout);
  expect(questions(`--level junior --seed ${seed}`)).toEqual({ status: 0, stdout, stderr: '' });
  const [ladder, key] = stdout.split('Answer key');
  const last = millionaire.start({ mode: 'junior' }, Number(seed)).questions[14];
  expect(ladder).toContain(`15. ${last.text}`);
  expect(ladder).not.toContain('=');
  expect(key).toContain(`15. ${last.answer}   ${last.explanation}\n`);
});

test.each([
  ['--seed 1', '--level'],
  ['--level classic', 'junior, standard, expert'],
  ['--level junior --games 0', 'number of games'],
  ['--level junior --games 1.5', 'number of games'],
  ['--level junior --seed 4294967295 --games 2', 'last seed'],
  ['--level junior more', 'too many arguments'],
])('%s is a wrong call', (flags, cause) => {
  expect(questions(flags)).toEqual({ status: 2, stdout: '', stderr: expect.stringContaining(cause) });
});

test('a closed pipe ends a huge run quietly', async () => {
  const child = spawn(process.execPath, [BIN, 'questions', '--level', 'junior', '--games', '1000000000']);
  child.stdout.once('data', () => child.stdout.destroy());
  const [stderr, [status]] = await Promise.all([text(child.stderr), once(child, 'close')]);
  expect([status, stderr]).toEqual([0, '']);
});
