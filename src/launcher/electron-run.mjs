import { spawn } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';

/**
 * @param {string} executable
 * @param {string[]} args
 * @param {'inherit' | number} stderr
 * @returns {Promise<number | null>}
 */
async function runToExit(executable, args, stderr) {
  // Some editors set this variable in their terminals, and it would turn Electron into plain Node.
  const env = { ...process.env, ELECTRON_RUN_AS_NODE: undefined };
  const app = spawn(executable, args, { stdio: ['inherit', 'inherit', stderr], env });
  for (const signal of /** @type {const} */ (['SIGINT', 'SIGTERM']))
    process.on(signal, () => app.kill(signal));
  await once(app, 'exit');
  return app.exitCode;
}

/**
 * Runs Electron to its end. Chromium reports harmless things as errors, such as a missing D-Bus or GPU, so what
 * Electron writes to stderr is shown only if it fails. With ELECTRON_ENABLE_LOGGING set, it is shown as it comes.
 * @param {string} executable
 * @param {string[]} args
 * @returns {Promise<number | null>} the exit code, or null if a signal ended it
 */
export async function runElectron(executable, args) {
  if (process.env.ELECTRON_ENABLE_LOGGING) return runToExit(executable, args, 'inherit');
  // Collect the messages in a file and not a pipe. A program that the app opens, such as a file manager, could keep a
  // pipe open.
  const file = path.join(os.tmpdir(), `primetime-${randomUUID()}.log`);
  const descriptor = fs.openSync(file, 'wx+', 0o600);
  // Delete the file at once, so that it is not left behind if this process is killed. The open descriptor still works.
  fs.rmSync(file);
  const exitCode = await runToExit(executable, args, descriptor);
  if (exitCode !== 0) {
    const messages = Buffer.alloc(fs.fstatSync(descriptor).size);
    fs.readSync(descriptor, messages, { position: 0 });
    process.stderr.write(messages);
  }
  fs.closeSync(descriptor);
  return exitCode;
}
