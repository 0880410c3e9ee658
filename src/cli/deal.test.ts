import { spawnSync } from 'node:child_process';
import { expect, test } from 'vitest';
import { BIN, primetime } from './run-cli.test-support';

const FIRST_ROUND = ['1', '2', '3', '4', '5', '6', '7'];
const SECOND_ROUND = ['8', '9', '10', '11', '12'];
const RULES = 'type deal to take the money, or no deal to play on';

const play = (...replies) => primetime(['deal', '--seed', '7'], `${replies.join('\n')}\n`);
const announcements = ({ stdout }) => stdout.match(/^(Case|The Banker|You got).*/gm);

test.each([
  ['No Deal!', 'Deal!!'],
  ['no-deal.', 'DEAL ！'],
])('%s and %s are replies', (refusal, acceptance) => {
  const spoken = play(...FIRST_ROUND, refusal, ...SECOND_ROUND, acceptance);
  expect([spoken.status, spoken.stderr]).toEqual([0, '']);
  expect(announcements(spoken)).toEqual(announcements(play(...FIRST_ROUND, 'n', ...SECOND_ROUND, 'd')));
});

test('help gives the rules on standard error, and costs nothing', () => {
  const helped = play('help', ...FIRST_ROUND, '?', 'deal');
  expect(helped.stderr.split(RULES)).toHaveLength(3);
  expect(announcements(helped)).toEqual(announcements(play(...FIRST_ROUND, 'deal')));
});

test('quit ends the game with success and no payout', () => {
  const { status, stdout, stderr } = play(...FIRST_ROUND, 'Quit', 'deal');
  expect([status, stderr, stdout.includes('You got')]).toEqual([0, '', false]);
  expect(stdout).toMatch(/You left the game. Seed: 7\n$/);
});

// util-linux's `script` gives a command a real terminal.
const hasScript = process.platform === 'linux' && spawnSync('script', ['--version']).status === 0;

test.runIf(hasScript)('only a person at a terminal is told how to play', () => {
  const { stdout } = spawnSync('script', ['-qec', '"$NODE" "$BIN" deal', '/dev/null'], {
    input: 'quit\n',
    encoding: 'utf8',
    env: { ...process.env, SHELL: '/bin/sh', NODE: process.execPath, BIN },
  });
  expect(stdout).toContain(RULES);
  expect(JSON.stringify(play('quit'))).not.toContain(RULES);
});
