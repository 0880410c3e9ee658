import { ok, refuse, type Result } from '../../../engine/result';
import { bubblewrap } from './bubblewrap';
import { findOnPath } from './installed-software';
import { limitedRun } from './limited-run';
import type { Sandbox } from './run';
import { sandboxExec } from './sandbox-exec';
import { withScratch } from './scratch';

const TRIAL_LIMITS = { timeMs: 10_000, characters: 10_000, memoryMb: 256, diskMb: 1 };

function sandboxOfSystem(): Result<Sandbox> {
  if (process.platform === 'darwin') return ok(sandboxExec());
  if (process.platform !== 'linux') return refuse('this system has none that the checker can use');
  const bwrap = findOnPath('bwrap');
  return bwrap ? ok(bubblewrap(bwrap)) : refuse('the bubblewrap package is not installed');
}

/** Finds the system's sandbox and tries it, because containers and hardened systems may have it but not let it run. */
export async function findSandbox(): Promise<Result<Sandbox>> {
  const sandbox = sandboxOfSystem();
  if (!sandbox.ok) return sandbox;
  const { failure, stderr } = await withScratch((scratch) =>
    limitedRun(
      scratch,
      { command: ['/bin/sh', '-c', ':'], confinement: { sandbox: sandbox.value } },
      '',
      TRIAL_LIMITS,
    ),
  );
  if (!failure) return sandbox;
  return refuse(`this computer refuses it (${stderr.trim().split('\n')[0] || `it ${failure.what}`})`);
}
