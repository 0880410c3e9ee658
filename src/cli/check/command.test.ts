import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, readFileSync, symlinkSync } from 'node:fs';
import path from 'node:path';
import { afterAll, describe, expect, test } from 'vitest';
import { BIN, primetime } from '../run-cli.test-support';
import { findPrograms } from './find-programs';
import { writeMarkSheet } from './mark-sheet';
import { isRunning } from './processes.test-support';
import { IS_WINDOWS } from './scratch';
import { submissions } from './submissions.test-support';

const { root, folderOf, remove } = submissions();
afterAll(remove);

test('--help says that it is no sandbox', () => {
  expect(primetime(['check', '--help']).stdout).toContain('no sandbox');
});

describe('a wrong call', () => {
  const folder = folderOf({ 'a.cpp': '', 'notes/a.txt': '' });
  const inside = (name) => path.join(folder, name);
  test.each([
    ['no such file or folder', [inside('absent.cpp')]],
    ['no such file or folder', [inside('*.cxx')]],
    ['there is no .cpp file or executable', [inside('notes')]],
    ['is not a .cpp file', [inside('notes/a.txt')]],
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

test('wildcards that the shell has left alone are expanded', () => {
  const folder = folderOf({
    'set [1]/10.cpp': '',
    'set [1]/9.CPP': '',
    'set [1]/._9.cpp': '',
    'set [1]/a.txt': '',
    'set 2/9.cpp': '',
    settings: '',
  });
  const found = (pattern) =>
    findPrograms([path.join(folder, pattern)], expect.unreachable).value.map((file) =>
      path.relative(folder, file).replace(path.sep, '/'),
    );
  expect(found('set [1]/*.cpp')).toEqual(['set [1]/9.CPP', 'set [1]/10.cpp']);
  expect(found('set*/?.cpp').sort()).toEqual(['set 2/9.cpp', 'set [1]/9.CPP']);
});

// `npm run test:windows` builds these with MinGW.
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

test('a folder gives each program once, and nothing else', () => {
  const names = ['b/10.cpp', 'b/9.CPP', 'b/._9.cpp', '.git/a.cpp', 'notes.txt'];
  const folder = folderOf(Object.fromEntries(names.map((name) => [name, 'text'])), 0o755);
  // Wine has no junctions.
  if (!process.env.WINE_PROGRAMS) symlinkSync(folder, path.join(folder, 'b', 'loop'), 'junction');
  expect(findPrograms([folder, path.join(folder, 'b/10.cpp'), folder], expect.unreachable).value).toEqual(
    ['b/9.CPP', 'b/10.cpp'].map((name) => path.join(folder, name)),
  );
});

test('file names stay text in the mark sheet', () => {
  const [sheet, names] = [path.join(root, 'names.csv'), ['=1+1.cpp', '@a.cpp', '007', 'a,b.cpp', '功課.cpp']];
  writeMarkSheet(
    sheet,
    names.map((name) => ({ path: name, passed: true, rng: null, faults: [], warnings: [] })),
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

  test('Ctrl-C is quiet, and leaves no process or folder', async () => {
    const [temporary, pidFile] = [folderOf({}), path.join(root, 'pid')];
    const folder = folderOf({ hang: '#!/bin/sh\ntail -f /dev/null &\necho $! > "$PID_FILE"\nwait' }, 0o755);
    const env = { ...process.env, TMPDIR: temporary, PID_FILE: pidFile };
    const checker = spawn(process.execPath, [BIN, 'check', folder], { env });
    const said = checker.stderr.toArray();
    await expect.poll(() => readFileSync(pidFile, 'utf8'), { timeout: 20_000 }).toMatch(/\d\n/);
    checker.kill('SIGINT');
    await once(checker, 'exit');
    expect([await said, readdirSync(temporary)]).toEqual([[], []]);
    await expect.poll(() => isRunning(Number(readFileSync(pidFile, 'utf8')))).toBe(false);
  });
});
