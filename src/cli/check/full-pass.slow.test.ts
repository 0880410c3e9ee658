import { readFileSync } from 'node:fs';
import path from 'node:path';
import { afterAll, expect, onTestFinished, test } from 'vitest';
import { BIN, primetime } from '../run-cli.test-support';
import { runnerOf } from './check-program';
import { findCompiler } from './compiler';
import { examine } from './examine';
import { Scratch } from './scratch';
import { submissions } from './submissions.test-support';

const { folderOf, remove } = submissions();
afterAll(remove);
const hasCompiler = (await findCompiler()).ok;

test.runIf(process.env.CI || hasCompiler)('a class of C++ files gets its verdicts and a mark sheet', () => {
  const solution = readFileSync(new URL('solution.cpp', import.meta.url), 'utf8');
  const faulty = (...macros) => macros.map((macro) => `#define ${macro}\n`).join('') + solution;
  const folder = folderOf({
    'a broken.cpp': 'int main() { return missing; }',
    'b 功課/right.cpp': `${solution}\nvoid spare() { int unused; }\n`,
    'c.cpp': faulty('SLOT_LAST', 'PAYS_FOR_JUMP', 'CAPITAL_O'),
    'd.cpp': faulty('ASKS_AGAIN'),
    'e.cpp': Buffer.from('\uFEFFint main() {}', 'utf16le'),
  });
  const sheet = path.join(folder, 'marks.csv');
  const { status, stdout, stderr } = primetime(['check', folder, '--json', '--csv', sheet]);
  expect([status, stderr]).toEqual([1, '']);
  expect(JSON.parse(stdout)).toMatchObject([
    { passed: false, faults: [{ kind: 'run', message: expect.stringMatching(/not compile.*missing/) }] },
    { passed: true, faults: [], warnings: [expect.stringContaining('unused')] },
    {
      passed: false,
      faults: [{ kind: 'questions' }, { kind: 'rules', input: '1\nE\nF\n' }, { kind: 'format' }],
    },
    { passed: false, faults: [{ kind: 'rules' }, { kind: 'rules' }] },
    { passed: false, faults: [{ kind: 'run', message: expect.stringContaining('UTF-16') }] },
  ]);
  expect(readFileSync(sheet, 'utf8').match(/(?<=\.cpp,)(yes|no)/g)).toEqual(['no', 'yes', 'no', 'no', 'no']);
});

// Starting Node for each route is slow, and with a compiler the C++ test makes a full pass already.
test.skipIf(hasCompiler)(
  'the terminal game passes as a real program',
  async () => {
    const scratch = new Scratch();
    onTestFinished(() => scratch.clear());
    const runner = runnerOf(scratch, [process.execPath, BIN, 'millionaire']);
    expect(await examine(runner, { lanes: 2 })).toEqual({ rng: 'libc++', faults: [] });
  },
  300_000,
);
