import { spawnSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';

export const BIN = fileURLToPath(new URL('../../bin/primetime.cjs', import.meta.url));

/** Runs the built command line, as a user would. */
export function primetime(
  args: string[],
  input = '',
  env: NodeJS.ProcessEnv = {},
): { status: number | null; stdout: string; stderr: string } {
  const options = { input, encoding: 'utf8', maxBuffer: 2 ** 28, env: { ...process.env, ...env } } as const;
  const { status, stdout, stderr } = spawnSync(process.execPath, [BIN, ...args], options);
  return { status, stdout, stderr };
}
