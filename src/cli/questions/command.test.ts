import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { text } from 'node:stream/consumers';
import { expect, test } from 'vitest';
import { evaluate } from '../../engine/questions/sums/evaluate.test-support';
import { millionaire } from '../../engine/millionaire/show';
import { workingInOneLine } from '../../messages/maths';
import { english } from '../../messages/words';
import { BIN, primetime } from '../run-cli.test-support';

const questions = (flags) => primetime(['questions', ...flags.split(' ')]);

test("JSON holds the app's games for each seed in turn, with numbers for choices", () => {
  const games = JSON.parse(questions('--level expert --seed -1 --games 3 --json').stdout);
  expect(games.map(({ seed }) => seed)).toEqual([-1, 0, 1]);
  for (const game of games) {
    const expected = millionaire.start({ mode: 'expert' }, game.seed).questions;
    expect(game.questions).toEqual(
      expected.map(({ text, choices, answer, working }) => ({
        text,
        choices: choices.map(evaluate),
        answer: 'ABCD'.indexOf(answer),
        explanation: workingInOneLine(working, english),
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
  expect(key).toContain(`15. ${last.answer}   ${workingInOneLine(last.working, english)}\n`);
});

test('Starter has the JSON of any level', () => {
  const [game] = JSON.parse(questions('--level starter --seed 1 --json').stdout);
  expect(game.questions.map(({ text }) => evaluate(text))).toEqual(
    game.questions.map(({ choices, answer }) => choices[answer]),
  );
  expect(Object.keys(game.questions[14])).toEqual(['text', 'choices', 'answer', 'explanation']);
});

test('every listed topic can be asked for, and its questions name it and have text for choices', () => {
  const topics = JSON.parse(primetime(['topics', '--json']).stdout);
  expect(topics).toContainEqual({ id: 'times-7', name: 'The 7 times table', ages: [7, 9] });
  expect(primetime(['topics']).stdout).toMatch(/^times-7 +7–9 +The 7 times table$/m);
  const ids = topics.map(({ id }) => id);
  const asked = JSON.parse(questions(`--topic ${ids} --seed 1 --games 40 --json`).stdout).flatMap(
    (game) => game.questions,
  );
  expect(new Set(asked.map(({ topic }) => topic))).toEqual(new Set(ids));
  expect(
    new Set(asked.flatMap(({ text, choices }) => [text, ...choices]).map((each) => typeof each)),
  ).toEqual(new Set(['string']));
});

test('a question with a drawing can be answered from its description', () => {
  const [game] = JSON.parse(questions('--topic money --seed 1 --json').stdout);
  const { text, choices, answer } = game.questions[0];
  const coins = /^\[Coins worth (.+)\.\] How much money is this\?$/.exec(text)[1].match(/\d+/g);
  expect(choices[answer]).toBe(String(coins.reduce((total, coin) => total + Number(coin), 0)));
});

test('topics give the app’s game, however they are typed', () => {
  const { stdout } = questions('--topic rounding,decimals --seed 5');
  const [first] = millionaire.start({ mode: 'topics', topics: ['decimals', 'rounding'] }, 5).questions;
  expect(stdout).toContain(` 1. ${english.say(first.wording ?? first.text)}`);
  expect(questions('--topic Rounding, --topic DECIMALS,rounding --seed 5').stdout).toBe(stdout);
});

test.each([
  ['--topic sums', "no topic 'sums'"],
  ['--topic ,', 'primetime topics'],
  ['--topic decimals --level junior', 'cannot be used with'],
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
