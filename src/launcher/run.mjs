import { spawnSync } from 'node:child_process';

/**
 * Runs a program to its end, and throws if it fails.
 * @param {string} command
 * @param {string[]} args
 * @param {import('node:child_process').SpawnSyncOptions} [options]
 * @returns {string} its output, when `stdio` is a pipe
 */
export function run(command, args, options) {
  const result = spawnSync(command, args, { stdio: 'inherit', maxBuffer: 2 ** 26, ...options });
  if (result.status === 0) return String(result.stdout ?? '');
  const cause = result.error?.message ?? String(result.stderr ?? '').trim();
  throw new Error(`\`${[command, ...args].join(' ')}\` failed. ${cause}`.trim());
}

/**
 * @param {string} command
 * @param {string[]} args
 * @returns {boolean}
 */
export const succeeds = (command, args) => spawnSync(command, args, { stdio: 'ignore' }).status === 0;

/**
 * Runs npm through its JavaScript file where that is known, because the `npm` command is a batch file on Windows.
 * @param {string[]} args
 * @param {import('node:child_process').SpawnSyncOptions} [options]
 * @returns {string}
 */
export function npm(args, options) {
  const script = process.env.npm_execpath;
  return script ? run(process.execPath, [script, ...args], options) : run('npm', args, options);
}

/**
 * Runs the body of a script. If it throws, this prints the message without a stack trace and sets the exit code to 1.
 * @param {() => void | Promise<void>} script
 * @returns {Promise<void>}
 */
export async function runScript(script) {
  try {
    await script();
  } catch (error) {
    console.error(error instanceof Error ? error.message : error);
    process.exitCode = 1;
  }
}
