import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import path from 'node:path';
import { afterAll, expect, onTestFinished, test } from 'vitest';
import { BIN, primetime } from '../run-cli.test-support';
import { runnerFor } from './check-program';
import { testProgram } from './test-program';
import { findSandbox } from './running/find-sandbox';
import { Scratch } from './running/scratch';
import { submissions, zipOf } from './submissions/submissions.test-support';

const { folderOf, remove } = submissions();
afterAll(remove);
const hasCompiler = spawnSync(process.env.CXX || 'c++', ['--version'], { shell: true }).status === 0;
const hasSandbox = (await findSandbox()).ok;

// A full check is about 470 runs of a program, so only two of these programs are made to get that far.
test.runIf(process.env.CI || hasCompiler)('a Moodle download gets its verdicts and a mark sheet', () => {
  const solution = readFileSync(new URL('solution.cpp', import.meta.url), 'utf8');
  const faults = ['SLOT_LAST', 'PAYS_FOR_JUMP', 'ASKS_AGAIN', 'CAPITAL_O'].map(
    (macro) => `#define ${macro}\n`,
  );
  const secret = path.join(folderOf({ 'secret.h': '#error the secret\n' }), 'secret.h');
  const moodle = (student, name) => `${student}_1_assignsubmission_file/${name}`;
  const folder = folderOf({
    'download.zip': zipOf({
      [moodle('A', 'millionaire.cpp')]: 'int main() { return missing; }',
      [moodle('B 陳大文', '功課.zip')]: zipOf({
        '功課/millionaire.cpp': `${solution}\nvoid spare() { int unused; }\n`,
      }),
      [moodle('C', 'millionaire.cpp.txt')]: faults.join('') + solution,
      [moodle('D', 'millionaire.cpp')]: Buffer.from('\uFEFFint main() {}', 'utf16le'),
      [moodle('E', 'millionaire.pdf')]: '%PDF',
      [moodle('F', '主程式.cpp')]:
        '#include "../include/Code.h"\nint main(int n, char**) { int a[n]; return a[0] = code(); }',
      [moodle('F', 'code.h')]: 'int code();',
      [moodle('F', 'code.cpp')]: 'int code() { return 7; }',
      [moodle('G', 'millionaire.cpp')]: `#include "${secret}"\nint main() {}`,
      [moodle('H', 'millionaire.cpp')]: `#include "../${moodle('C', 'millionaire.cpp.txt')}"`,
    }),
  });
  const sheet = path.join(folder, 'marks.csv');
  const { status, stdout, stderr } = primetime(['check', folder, '--json', '--csv', sheet]);
  expect([status, stderr]).toEqual([1, hasSandbox ? '' : expect.stringContaining('there is no sandbox')]);
  const runFault = (pattern) => [{ kind: 'run', message: expect.stringMatching(pattern) }];
  expect(JSON.parse(stdout)).toMatchObject([
    { passed: false, faults: runFault(/not compile: millionaire.cpp:1.*missing/) },
    { passed: true, faults: [], warnings: [expect.stringContaining('unused')], notes: [] },
    {
      faults: [
        { kind: 'questions' },
        { kind: 'rules', input: '1\nE\nF\n' },
        { kind: 'rules', input: '1\nE\nE\n' },
        { kind: 'rules', message: expect.stringContaining('E at question 15') },
        { kind: 'format' },
      ],
      notes: [expect.stringContaining("named 'millionaire.cpp.txt'"), expect.stringContaining('heading')],
    },
    { faults: runFault(/UTF-16/) },
    { hasProgram: false, faults: runFault(/^No program: .*only 'millionaire.pdf'/) },
    {
      faults: runFault(/exited with code 7/),
      warnings: [],
      notes: expect.arrayContaining([
        expect.stringMatching(/^Not standard C\+\+: 主程式.cpp:2.*variable.length/),
      ]),
    },
    { faults: runFault(hasSandbox ? /not compile(?!.*the secret).*secret\.h/ : /the secret/) },
    { faults: runFault(/not compile.*(No such file|not found)/) },
  ]);
  const rows = readFileSync(sheet, 'utf8').trim().split('\n');
  expect(rows.map((row) => /,(yes|no|passed),/.exec(row)[1]).join(' ')).toBe(
    'passed no yes no no no no no no',
  );
  expect([rows[0], rows[3], rows[5]]).toEqual([
    expect.stringMatching(/,faults,notes$/),
    expect.stringContaining('heading comment'),
    expect.stringContaining('No program'),
  ]);
});

// Starting Node for every test case is slow. If there is a compiler, the test above already makes a full check.
test.skipIf(hasCompiler)(
  'the terminal game passes as a real program',
  async () => {
    const scratch = new Scratch();
    onTestFinished(() => scratch.clear());
    const runner = runnerFor(scratch, { command: [process.execPath, BIN, 'millionaire'], confinement: null });
    expect(await testProgram(runner, { concurrency: 2 })).toEqual({ rng: 'libc++', faults: [] });
  },
  300_000,
);
