import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { closeSync, openSync, readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { text } from 'node:stream/consumers';
import { afterAll, describe, expect, test } from 'vitest';
import { BIN, primetime } from '../run-cli.test-support';
import { writeMarkSheet } from './report/mark-sheet';
import { findSandbox } from './running/find-sandbox';
import { processTree } from './running/process-tree';
import { isRunning } from './running/processes.test-support';
import { IS_WINDOWS } from './running/scratch';
import { submissions } from './submissions/submissions.test-support';

const { root, folderOf, remove } = submissions();
afterAll(remove);
const hasSandbox = (await findSandbox()).ok;

describe('a wrong call', () => {
  const folder = folderOf({ 'a.cpp': '', 'notes/a.txt': '', 'cut.zip': 'PK' });
  const inside = (name) => path.join(folder, name);
  test.each([
    ['no such file or folder', [inside('absent.cpp')]],
    ['no such file or folder', [inside('*.cxx')]],
    ['there is no .cpp file or executable', [inside('notes')]],
    ['is not a .cpp file', [inside('notes/a.txt')]],
    ['it is damaged', [inside('cut.zip')]],
    ['names a program', [folder, '--csv', inside('cut.zip')]],
    ['cannot write the mark sheet', [folder, '--csv', inside('absent/marks.csv')]],
    ['names a program', ['--csv', inside('a.cpp'), folder]],
    ['cannot run the C++ compiler', [folder]],
  ])('%s', (words, args) => {
    const result = primetime(['check', ...args], '', { CXX: inside('absent') });
    expect(result).toEqual({ status: 2, stdout: '', stderr: expect.stringContaining(words) });
  });
});

test.each([
  [
    'starts but builds nothing',
    'console.error("no developer tools were found"); process.exit(1)',
    'no developer tools',
  ],
  ['says that it has built, and has not', '', 'could not be started'],
])('a compiler that %s is a wrong call, and fails no one', (_name, script, cause) => {
  const folder = folderOf({ 'a.cpp': 'int main() {}', 'stub.cjs': script });
  const CXX = `"${process.execPath}" "${path.join(folder, 'stub.cjs')}"`;
  const result = primetime(['check', folder], '', { CXX });
  expect(result).toEqual({ status: 2, stdout: '', stderr: expect.stringContaining(cause) });
});

// `npm run test:windows` builds the programs for this test with MinGW.
test.runIf(process.env.WINE_PROGRAMS)(
  'on Windows, a right program passes, and a missing DLL is no crash',
  () => {
    const { stdout } = primetime(['check', path.join(process.env.WINE_PROGRAMS, '*.exe'), '--json']);
    expect(JSON.parse(stdout)).toMatchObject([
      { passed: true, rng: 'libstdc++' },
      { faults: [{ kind: 'run', message: expect.stringContaining('this computer lacks a DLL') }] },
    ]);
  },
);

test('file names stay text in the mark sheet', () => {
  const [sheet, names] = [path.join(root, 'names.csv'), ['=1+1.cpp', '@a.cpp', '007', 'a,b.cpp', '功課.cpp']];
  writeMarkSheet(
    sheet,
    names.map((name) => ({ path: name, passed: true, rng: null, faults: [], warnings: [], notes: [] })),
  );
  expect(readFileSync(sheet, 'utf8').match(/^.*(?=,yes)/gm)).toEqual([
    "'=1+1.cpp",
    "'@a.cpp",
    "'007",
    '"a,b.cpp"',
    '功課.cpp',
  ]);
});

describe.skipIf(IS_WINDOWS)('scripts', () => {
  test('control characters in a name or in output do not reach the terminal', () => {
    const folder = folderOf({ 'a\x1b[2J': "#!/bin/sh\nprintf '\\033[2J'" }, 0o755);
    const { status, stdout } = primetime(['check', folder]);
    expect([status, stdout.includes('\x1b'), stdout.includes('a\\u{1b}[2J')]).toEqual([1, false, true]);
  });

  /** Makes a script that prints these words. The report quotes a program's first line of output. */
  const printing = (words) =>
    path.join(folderOf({ program: `#!/bin/sh\necho "${words}"` }, 0o755), 'program');

  test("a program sees the marker's environment only with --unconfined", () => {
    const check = (...flags) => primetime(['check', printing('[$SECRET]'), ...flags], '', { SECRET: 'abc' });
    expect(check().stdout).toContain('[]');
    expect(check('--unconfined')).toMatchObject({ stdout: expect.stringContaining('[abc]'), stderr: '' });
  });

  test("a program reads the marker's files only if the marker has been warned", () => {
    const secret = path.join(folderOf({ secret: 'abc' }), 'secret');
    const { stdout, stderr } = primetime(['check', printing(`[$(cat '${secret}')]`)]);
    expect(stdout).toContain(hasSandbox ? '[]' : '[abc]');
    expect(stderr.includes('there is no sandbox')).toBe(!hasSandbox);
  });

  test.runIf(process.platform === 'linux').each([
    ['bubblewrap package is not installed', {}],
    ['refuses it (bwrap: No permissions)', { bwrap: '#!/bin/sh\necho "bwrap: No permissions" >&2; exit 1' }],
  ])('it warns before it runs anything, and the environment is still bare: %s', (cause, tools) => {
    const log = path.join(folderOf({}), 'log');
    const program = printing(`$(echo "ran [$SECRET]" >> '${log}')`);
    const stdio = ['ignore', 'ignore', openSync(log, 'a')];
    spawnSync(process.execPath, [BIN, 'check', program], {
      stdio,
      env: { PATH: folderOf(tools, 0o755), SECRET: 'abc' },
    });
    closeSync(stdio[2]);
    expect(readFileSync(log, 'utf8').split('\n')).toEqual([expect.stringContaining(cause), 'ran []', '']);
  });

  test('Ctrl-C is quiet, and leaves no process or folder', async () => {
    const temporary = folderOf({});
    const folder = folderOf({ hang: '#!/bin/sh\ntail -f /dev/null &\n: > started\nwait' }, 0o755);
    const checker = spawn(process.execPath, [BIN, 'check', folder], {
      env: { ...process.env, TMPDIR: temporary },
    });
    const said = text(checker.stderr);
    await expect
      .poll(() => readdirSync(temporary, { recursive: true }).join(), { timeout: 20_000 })
      .toContain('started');
    const processes = await processTree(checker.pid);
    checker.kill('SIGINT');
    await once(checker, 'exit');
    expect(processes.length).toBeGreaterThanOrEqual(3);
    expect([(await said).replace(/^Warning: there is no sandbox.*\n/, ''), readdirSync(temporary)]).toEqual([
      '',
      [],
    ]);
    await expect.poll(() => processes.filter(({ pid }) => isRunning(pid))).toEqual([]);
  });
});
