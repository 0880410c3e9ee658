import { ChildProcess } from 'node:child_process';
import { existsSync, readdirSync } from 'node:fs';
import { afterAll, expect, test, vi } from 'vitest';
import { runnerFor } from '../check-program';
import { testProgram } from '../test-program';
import { isRunning } from './processes.test-support';
import { limitedRun } from './limited-run';
import { Scratch } from './scratch';

const scratch = new Scratch();
afterAll(() => scratch.clear());

const node = (script) => ({ command: [process.execPath, '-e', script], confinement: { sandbox: null } });
const run = (script) =>
  limitedRun(scratch, node(script), '', { timeMs: 60_000, characters: 1000, memoryMb: 256, diskMb: 1 });

test.each([
  ['exited with code 3', node('process.exit(3)')],
  ['hung', node('setInterval(() => {}, 1000)')],
  ['flooded', node('process.stdout.write("x".repeat(1e6))')],
  ['flooded', node('process.stderr.write("x".repeat(1e6))')],
  [
    'lacks a library',
    node('console.error("a: error while loading shared libraries: b.so"); process.exit(127)'),
  ],
])('a real program that %s has one run fault', async (words, job) => {
  const runner = runnerFor(scratch, job);
  const { faults } = await testProgram((input) => runner(input, words === 'hung' ? 50 : 60_000));
  expect(faults).toMatchObject([{ kind: 'run', message: expect.stringContaining(words) }]);
});

test('a run works in a folder of its own, which goes with what it wrote', async () => {
  const { stdout, failure } = await run('fs.writeFileSync("notes", ""); process.stdout.write(process.cwd())');
  expect([failure, stdout.startsWith(scratch.folder), existsSync(stdout)]).toEqual([null, true, false]);
  expect(readdirSync(scratch.folder)).toEqual([]);
});

// Only on Linux can a child that has left the process group be found.
test.each(process.platform === 'linux' ? [false, true] : [false])(
  'a child does not outlive its run (detached: %s)',
  async (detached) => {
    const { stdout, failure } = await run(`
      const options = { stdio: 'inherit', detached: ${detached} };
      const child = child_process.spawn(process.execPath, ['-e', 'setInterval(() => {}, 1000)'], options);
      child.unref();
      process.stdout.write(String(child.pid));`);
    expect(failure).toBeNull();
    await expect.poll(() => isRunning(Number(stdout)), { timeout: 20_000 }).toBe(false);
  },
);

test('a program that cannot be killed does not hold up the check', async () => {
  vi.spyOn(process, 'kill').mockImplementation(() => true);
  vi.spyOn(ChildProcess.prototype, 'kill').mockImplementation(() => false);
  // An empty PATH makes `taskkill` fail on Windows.
  vi.stubEnv('PATH', '');
  const { stdout, failure } = await run(
    'console.log(String(process.pid).padEnd(2000)); setInterval(() => {}, 1000)',
  );
  vi.unstubAllEnvs();
  vi.restoreAllMocks();
  expect([failure.kind, isRunning(Number(stdout))]).toEqual(['flood', true]);
  process.kill(Number(stdout), 'SIGKILL');
});
