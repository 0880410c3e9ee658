import { spawnSync, type ChildProcess } from 'node:child_process';
import { mkdtempSync, readdirSync, readlinkSync, realpathSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';

export const IS_WINDOWS = process.platform === 'win32';
const TASKKILL_MS = 5000;

/**
 * Runs a clean-up action and ignores its errors. The file or process may be gone already, or belong to someone else.
 */
function ifPossible(clear: () => void): void {
  try {
    clear();
  } catch {
    // A failed clean-up must not stop the other programs from being checked.
  }
}

export const removeFolder = (folder: string): void =>
  ifPossible(() => rmSync(folder, { recursive: true, force: true, maxRetries: 5, retryDelay: 20 }));

/** Kills a child process and its descendants. Except on Windows, the child leads its own process group. */
export function killTree(child: ChildProcess): void {
  const { pid, exitCode, signalCode } = child;
  if (pid === undefined) return;
  if (!IS_WINDOWS) return ifPossible(() => process.kill(-pid, 'SIGKILL'));
  // The child has already ended, and Windows may have given its id to another program.
  if (exitCode !== null || signalCode !== null) return;
  const options = { windowsHide: true, stdio: 'ignore', timeout: TASKKILL_MS } as const;
  spawnSync('taskkill', ['/pid', String(pid), '/t', '/f'], options);
  // Schools often block taskkill. The child itself can still be ended.
  child.kill('SIGKILL');
}

/** On Linux, kills every process that works in `folder`. This finds descendants that have left their process group. */
export function killProcessesIn(folder: string): void {
  if (process.platform !== 'linux') return;
  for (const pid of readdirSync('/proc').filter((name) => /^\d+$/.test(name))) {
    ifPossible(() => {
      const workingFolder = readlinkSync(`/proc/${pid}/cwd`).replace(/ \(deleted\)$/, '');
      if (`${workingFolder}/`.startsWith(`${folder}/`)) process.kill(Number(pid), 'SIGKILL');
    });
  }
}

/** A temporary folder and the processes that run in it. `clear` removes both. */
export class Scratch {
  readonly folder = realpathSync(mkdtempSync(path.join(tmpdir(), 'primetime-check-')));
  readonly children = new Set<ChildProcess>();

  /** This method is synchronous, so that it can run while the checker's process exits. */
  clear(): void {
    this.children.forEach(killTree);
    killProcessesIn(this.folder);
    removeFolder(this.folder);
  }
}

const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;
const inUse = new Set<Scratch>();
const clearAll = (): void => inUse.forEach((scratch) => scratch.clear());

/** Cleans up, and then ends the checker by the same signal. Ctrl-C does not reach the programs' own process groups. */
function interrupt(signal: NodeJS.Signals): void {
  clearAll();
  process.kill(process.pid, signal);
}

/**
 * Runs `work` with a new scratch folder. The folder is cleared when the work ends, or if the checker is interrupted.
 */
export async function withScratch<T>(work: (scratch: Scratch) => Promise<T>): Promise<T> {
  if (inUse.size === 0) {
    process.once('exit', clearAll);
    for (const signal of SIGNALS) process.once(signal, interrupt);
  }
  const scratch = new Scratch();
  inUse.add(scratch);
  try {
    return await work(scratch);
  } finally {
    scratch.clear();
    inUse.delete(scratch);
    if (inUse.size === 0) {
      process.off('exit', clearAll);
      for (const signal of SIGNALS) process.off(signal, interrupt);
    }
  }
}
