import { spawn } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { SPEECH_PACKAGES, VIRTUAL_DISPLAY } from '../src/launcher/linux.mjs';
import { runScript } from '../src/launcher/run.mjs';
import { installAndBuild, prepareTests } from './project.mjs';
import { runUnitTests } from './unit-tests.mjs';

/**
 * Runs the linters and the type checkers. Their output waits in a file, so that it is not mixed with the tests'.
 * @returns {Promise<boolean>} whether they passed
 */
async function runStaticChecks() {
  const log = path.join(fs.mkdtempSync(path.join(os.tmpdir(), 'primetime-checks-')), 'output');
  const output = fs.openSync(log, 'w');
  const [code] = await once(
    spawn('npm run lint && npm run typecheck', { shell: true, stdio: ['ignore', output, output] }),
    'exit',
  );
  fs.closeSync(output);
  process.stdout.write(fs.readFileSync(log));
  fs.rmSync(path.dirname(log), { recursive: true });
  return code === 0;
}

/** @returns {Promise<boolean>} whether they passed */
async function runEndToEndTests() {
  const args = ['node_modules/@playwright/test/cli.js', 'test'];
  const [code] = await once(spawn(process.execPath, args, { stdio: 'inherit' }), 'exit');
  return code === 0;
}

await runScript(async () => {
  installAndBuild();
  await prepareTests([...VIRTUAL_DISPLAY, ...SPEECH_PACKAGES]);
  // The checks make much short-lived garbage. With more room for it, Node spends less of its time collecting.
  process.env.NODE_OPTIONS = `${process.env.NODE_OPTIONS ?? ''} --max-semi-space-size=64`;
  // The static checks use one core, so the tests never wait for them.
  const staticChecks = runStaticChecks();
  await runUnitTests({ withSlow: true });
  const [areClean, havePassed] = await Promise.all([staticChecks, runEndToEndTests()]);
  if (!areClean) throw new Error('The linters or the type checkers failed. Their output is above.');
  if (!havePassed) throw new Error('The end-to-end tests failed.');
});
