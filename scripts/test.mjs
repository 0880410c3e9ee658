import { spawn } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { SPEECH_PACKAGES, VIRTUAL_DISPLAY } from '../src/launcher/linux.mjs';
import { runScript, run } from '../src/launcher/run.mjs';
import { installAndBuild, prepareTests } from './project.mjs';
import { runUnitTests } from './unit-tests.mjs';

/**
 * Starts the linters and the type checkers. Their output waits in a file, so that it is not mixed with the tests'.
 * @returns {() => Promise<void>} waits for them, prints what they said, and throws if they failed
 */
function startStaticChecks() {
  const log = path.join(fs.mkdtempSync(path.join(os.tmpdir(), 'primetime-checks-')), 'output');
  const output = fs.openSync(log, 'w');
  const exited = once(
    spawn('npm run lint && npm run typecheck', { shell: true, stdio: ['ignore', output, output] }),
    'exit',
  );
  return async () => {
    const [code] = await exited;
    fs.closeSync(output);
    process.stdout.write(fs.readFileSync(log));
    fs.rmSync(path.dirname(log), { recursive: true });
    if (code !== 0) throw new Error('The linters or the type checkers failed.');
  };
}

await runScript(async () => {
  installAndBuild();
  await prepareTests([...VIRTUAL_DISPLAY, ...SPEECH_PACKAGES]);
  // The checks make much short-lived garbage. With more room for it, Node spends less of its time collecting.
  process.env.NODE_OPTIONS = `${process.env.NODE_OPTIONS ?? ''} --max-semi-space-size=64`;
  const finishStaticChecks = startStaticChecks();
  await runUnitTests({ withSlow: true }).finally(finishStaticChecks);
  run(process.execPath, ['node_modules/@playwright/test/cli.js', 'test']);
});
