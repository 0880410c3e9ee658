import { spawnSync } from 'node:child_process';
import { expect, test } from 'vitest';

/** Node stands in for Electron. It writes a line to each stream, and exits with the given code. */
function runExitingWith(code, env = {}) {
  const app = `console.log('output'); console.error('message'); process.exitCode = ${code}`;
  const launcher = `
    import { runElectron } from ${JSON.stringify(new URL('electron-run.mjs', import.meta.url))};
    process.exitCode = await runElectron(process.execPath, ['-e', ${JSON.stringify(app)}]);`;
  const { status, stdout, stderr } = spawnSync(process.execPath, ['--input-type=module', '-e', launcher], {
    encoding: 'utf8',
    env: { ...process.env, ELECTRON_ENABLE_LOGGING: '', ...env },
  });
  return [status, stdout, stderr];
}

test('Electron’s messages are shown only if it fails, or if they are asked for', () => {
  expect(runExitingWith(0)).toEqual([0, 'output\n', '']);
  expect(runExitingWith(2)).toEqual([2, 'output\n', 'message\n']);
  expect(runExitingWith(0, { ELECTRON_ENABLE_LOGGING: '1' })).toEqual([0, 'output\n', 'message\n']);
});
