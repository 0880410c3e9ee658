import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { text } from 'node:stream/consumers';
import { pipeline } from 'node:stream/promises';
import { describe, expect, test } from 'vitest';
import { version } from '../../package.json';
import { deal } from '../engine/deal/show';
import { formatMoney } from '../engine/money';
import { BIN, primetime } from './run-cli.test-support';

const sample = (name) => readFileSync(new URL(`samples/${name}`, import.meta.url), 'utf8');
const withoutEcho = (screen) => screen.replace(/(Enter seed: |Final answer: ).*\n/g, '$1');

describe('millionaire', () => {
  test.each([1, 2, 3, 4, 5])('matches sample run %i byte for byte', (run) => {
    const [typed, screen] = [sample(`run-${run}.in`), sample(`run-${run}.txt`)];
    expect(primetime(['millionaire', '--echo'], typed)).toEqual({ status: 0, stdout: screen, stderr: '' });
    expect(primetime(['millionaire'], typed).stdout).toBe(withoutEcho(screen));
  });

  test.each(['1 d b e f', '１　ｄ　Ｂ　ｅ　ｆ', '\uFEFF1\r\nD\r\n\r\nB\r\nE\r\nF\r\n'])(
    'reads %j as run 1',
    (typed) => {
      expect(primetime(['millionaire'], typed).stdout).toBe(withoutEcho(sample('run-1.txt')));
    },
  );

  test('a bad seed or reply gets one line, and costs nothing', () => {
    const { status, stdout, stderr } = primetime(['millionaire'], 'one 1 d G bb b e f');
    expect(stderr.trim().split('\n')).toEqual([
      'A seed is a whole number from -2147483648 to 4294967295.',
      ...Array(2).fill('Answer A, B, C or D, E to jump, or F to withdraw.'),
    ]);
    expect([status, stdout.endsWith('You got $2000!\n')]).toEqual([0, true]);
  });

  test('a bad --seed is refused in the same words as a bad typed seed', () => {
    const [sentence] = primetime(['millionaire'], 'one 1 f').stderr.split('\n');
    expect(sentence).toContain('seed');
    expect(primetime(['millionaire', '--seed', 'one']).stderr).toContain(sentence);
  });

  test.each([
    ['1', 'e e', 0],
    ['2', 'a b c d a d c c b c b b b d e', 60_000],
  ])('E is a wrong answer when Jump is not on offer: seed %s, %s', (seed, typed, prize) => {
    expect(primetime(['millionaire', '--seed', seed], typed).stdout).toContain(
      `Wrong!\nGame over!\nYou got $${prize}!\n`,
    );
  });

  test('--rng chooses the stream', () => {
    expect(primetime(['millionaire', '--seed', '1', '--rng', 'libstdc++'], 'f').stdout).toContain(
      '42 * 100 = ?',
    );
  });
});

describe('deal', () => {
  const { contents } = deal.start({ banker: 'tv' }, 7);
  const held = (number) => `Case ${number} held ${formatMoney(contents[number - 1])}\n`;
  const toTheEnd = [
    1,
    2,
    3,
    4,
    5,
    6,
    7,
    'n',
    8,
    9,
    10,
    11,
    12,
    'No',
    13,
    14,
    15,
    16,
    ' NO  DEAL ',
    17,
    18,
    19,
    'n',
    20,
    21,
  ]
    .concat('n', 22, 'n', 23, 'n', 24, 'n', 25, 'n')
    .join('\n');

  test('a deal pays the offer and reveals the case', () => {
    const { status, stdout } = primetime(['deal', '--seed', '7'], '1\n2\n3\n4\n5\n6\n7\nDeal\n');
    expect(status).toBe(0);
    expect(stdout).toContain(held(1));
    expect(stdout).toContain(`You got ${/The Banker offers (.*)/.exec(stdout)[1]}\n`);
  });

  test.each([
    ['keep', 1],
    ['swap', 26],
  ])('%s pays case %i, after nine offers and 26 reveals', (reply, number) => {
    const { stdout } = primetime(['deal', '--seed', '7', '--banker', 'classic'], `${toTheEnd}\n${reply}\n`);
    expect(stdout.match(/^The Banker offers \$/gm)).toHaveLength(9);
    expect(stdout.match(/^Case \d+ held \$/gm)).toHaveLength(26);
    expect(stdout).toContain(`You got ${formatMoney(contents[number - 1])}\n`);
  });

  test('bad replies say what is allowed, and change nothing', () => {
    const play = (typed) => primetime(['deal', '--seed', '7'], typed.replaceAll(' ', '\n'));
    const [clean, messy] = [play('1 2 3 4 5 6 7 d'), play('0 1 1 27 deal 2 2 3 4 5 6 7 8 d')];
    const announcements = ({ stdout }) => stdout.match(/^(Case|The Banker|You got).*/gm);
    expect(announcements(messy)).toEqual(announcements(clean));
    expect(messy.stderr).toMatch(
      /1 to 26.\nCase 1 is yours.*\n.*26.\n.*26.\nCase 2 is open.*\nAnswer deal or no deal.\n$/,
    );
  });
});

test.each([['millionaire'], ['deal']])('%s exits with 1 when the input ends mid-game', (game) => {
  expect(primetime([game], '1\n')).toMatchObject({
    status: 1,
    stderr: 'The input ended before the game did.\n',
  });
});

test.each([
  ['millionaire --seed x', 'whole number'],
  ['millionaire --rng gcc', 'libc++, libstdc++, msvc, msvc-legacy'],
  ['deal --banker mean', 'tv, classic'],
  ['deal --nope', '--help'],
  ['deal 5', 'too many arguments'],
  ['poker', 'millionaire, deal'],
  ['--game poker', 'millionaire, deal'],
  ['--seed 1', 'needs --game'],
])('`%s` is a wrong call', (call, allowed) => {
  const { status, stdout, stderr } = primetime(call.split(' '));
  expect([status, stdout]).toEqual([2, '']);
  expect(stderr).toContain(allowed);
  expect(stderr).not.toMatch(/^\s+at /m);
});

test('--help and --version succeed', () => {
  expect(primetime(['--version'])).toEqual({ status: 0, stdout: `${version}\n`, stderr: '' });
  expect(primetime(['--help'])).toMatchObject({ status: 0, stdout: expect.stringContaining('millionaire') });
});

test('a closed pipe ends it quietly', async () => {
  const child = spawn(process.execPath, [BIN, 'deal']);
  let stderr = '';
  child.stderr.on('data', (chunk) => (stderr += chunk));
  child.stdout.destroy();
  expect([(await once(child, 'close'))[0], stderr]).toEqual([0, '']);
});

test.each(['millionaire', 'deal'])('%s refuses a line of 1 GB without reading it', async (game) => {
  const child = spawn(process.execPath, [BIN, game], { stdio: ['pipe', 'ignore', 'pipe'] });
  const [said, closed] = [text(child.stderr), once(child, 'close')];
  const megabyte = Buffer.alloc(2 ** 20, 'a');
  let sent = 0;
  function* gigabyte() {
    while (sent++ < 1024) yield megabyte;
  }
  await expect(pipeline(gigabyte, child.stdin)).rejects.toThrow();
  expect([(await closed)[0], await said]).toEqual([
    1,
    'A line of input can be at most 1,000,000 characters.\n',
  ]);
  expect(sent).toBeLessThan(20);
});

test('the limit is on a line, and not on the input or what follows the game', () => {
  const typed = `${' '.repeat(999_000)}\n`.repeat(3) + `1 d f\n${'a'.repeat(2_000_000)}`;
  expect(primetime(['millionaire'], typed)).toMatchObject({ status: 0, stderr: '' });
});

test('JSON is all ASCII, and reads back as it was', () => {
  const { stdout } = primetime(['questions', '--level', 'expert', '--seed', '1', '--json']);
  expect(stdout).toMatch(/^[\n -~]+$/);
  expect(JSON.stringify(JSON.parse(stdout))).toMatch(/×.*÷/);
});
