import { once } from 'node:events';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { createServer } from 'node:net';
import path from 'node:path';
import { afterAll, describe, expect, onTestFinished, test, vi } from 'vitest';
import { submissions } from '../submissions/submissions.test-support';
import { findSandbox } from './find-sandbox';
import { installationOf } from './installed-software';
import { limitedRun } from './limited-run';
import { IS_WINDOWS, Scratch } from './scratch';

const scratch = new Scratch();
const { folderOf, remove } = submissions();
afterAll(() => (scratch.clear(), remove()));

const found = await findSandbox();
const LIMITS = { timeMs: 60_000, characters: 10_000, memoryMb: 200, diskMb: 1 };
const WAIT = 'setInterval(() => {}, 1000)';

const run = (sandbox, command) =>
  limitedRun(
    scratch,
    { command, confinement: { sandbox }, readable: installationOf(process.execPath) },
    '',
    LIMITS,
  );
const node = (sandbox, script) => run(sandbox, [process.execPath, '-e', script]);

describe.each([['without', null], ...(found.ok ? [['with', found.value]] : [])])(
  '%s a sandbox',
  (_, sandbox) => {
    const failureOf = async (script) => (await node(sandbox, script)).failure?.what;

    test("nothing of the marker's environment gets through", async () => {
      for (const name of ['MARKING_TOKEN', 'HOME', 'USERNAME']) vi.stubEnv(name, 'of-the-marker');
      onTestFinished(() => vi.unstubAllEnvs());
      const { stdout } = await node(sandbox, 'console.log(process.env)');
      expect([stdout.includes('TMPDIR'), stdout.includes('of-the-marker')]).toEqual([true, false]);
    });

    // Memory cannot be measured under Wine, whose `tasklist` lists nothing.
    test.skipIf(process.env.WINE_PROGRAMS)('too much memory is stopped, and the limit is named', async () => {
      const hog = `globalThis.held = Buffer.alloc(220e6, 1); ${WAIT}`;
      const inChild = `child_process.spawn(process.execPath, ['-e', '${hog}'])`;
      expect(await failureOf(IS_WINDOWS ? hog : inChild)).toBe('went over the limit of 200 MB of memory');
    });

    test.each([
      ['one file', 'try { fs.writeFileSync("a", Buffer.alloc(2e6)) } catch {}'],
      [
        'files in a folder',
        `fs.mkdirSync("a"); for (const n of "bc") fs.writeFileSync("a/" + n, Buffer.alloc(6e5)); ${WAIT}`,
      ],
      ['empty files', 'for (let n = 0; n < 300; n++) fs.writeFileSync(String(n), "")'],
    ])('too much disk is stopped, and the limit is named: %s', async (_name, script) => {
      expect(await failureOf(script)).toBe('went over the limit of 1 MB of disk');
    });

    test.runIf(process.platform === 'linux')('files that are open but deleted count too', async () => {
      const script = `for (const n of "ab") { const file = fs.openSync(n, "w"); fs.rmSync(n); fs.writeSync(file, Buffer.alloc(6e5)) } ${WAIT}`;
      expect(await failureOf(script)).toBe('went over the limit of 1 MB of disk');
    });

    test('a crash, an exit code and a failure to start are told apart', async () => {
      expect(await failureOf('process.kill(process.pid, "SIGKILL")')).toContain(
        IS_WINDOWS ? 'code' : 'crashed (SIGKILL)',
      );
      expect(await failureOf('process.exit(144)')).toBe('exited with code 144, not 0');
      expect((await run(sandbox, [path.join(scratch.folder, 'absent')])).failure.kind).toBe('start');
    });

    // The run with no sandbox shows that each attempt would otherwise succeed.
    test(`files and the network are ${sandbox ? 'out of' : 'within'} reach`, async () => {
      const folder = folderOf({ secret: 'abc' });
      const server = createServer((socket) => socket.destroy()).listen(0, '127.0.0.1');
      onTestFinished(() => server.close());
      await once(server, 'listening');
      const { stdout } = await node(
        sandbox,
        `const folder = ${JSON.stringify(folder)};
      const attempt = (name, act) => { try { act(); console.log(name) } catch {} };
      attempt('own', () => fs.writeFileSync('own', ''));
      attempt('read', () => fs.readFileSync(folder + '/secret'));
      attempt('list', () => fs.readdirSync(folder));
      attempt('write', () => fs.writeFileSync(folder + '/new', ''));
      attempt('climb', () => (fs.writeFileSync('../new', ''), fs.rmSync('../new')));
      attempt('signal', () => process.kill(${process.pid}, 0));
      net.connect(${server.address().port}, '127.0.0.1', () => console.log('connect')).on('error', () => {}).resume();`,
      );
      expect(stdout.trim().split('\n').join(' ')).toBe(
        sandbox ? 'own' : 'own read list write climb signal connect',
      );
      expect(existsSync(path.join(folder, 'new'))).toBe(!sandbox);
    });
  },
);

test.runIf(found.ok && process.platform === 'linux')(
  'in the sandbox, no detached process outlives its run',
  async () => {
    const script = `${WAIT} // ${scratch.folder}`;
    const { stdout } = await node(
      found.value,
      `const options = { stdio: 'ignore', detached: true, cwd: '/' };
    child_process.spawn(process.execPath, ['-e', '${script}'], options).on('spawn', () => { console.log('started'); process.exit() });`,
    );
    const isSurvivor = (pid) => {
      try {
        return readFileSync(`/proc/${pid}/cmdline`, 'utf8').includes(script);
      } catch {
        return false;
      }
    };
    expect(stdout).toBe('started\n');
    await expect.poll(() => readdirSync('/proc').filter(isSurvivor), { timeout: 20_000 }).toEqual([]);
  },
);
