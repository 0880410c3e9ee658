import { spawnSync, type ChildProcess } from 'node:child_process';
import { mkdtempSync, readdirSync, readlinkSync, realpathSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';

export const IS_WINDOWS = process.platform === 'win32';
const TASKKILL_MS = 5000;

/** For clearing up what may be gone already, or is no longer ours to touch. */
function ifPossible(clear: () => void): void {
  try {
    clear();
  } catch {
    // Nothing more can be done about it, and the other programs must still be checked.
  }
}

export const removeFolder = (folder: string): void =>
  ifPossible(() => rmSync(folder, { recursive: true, force: true, maxRetries: 5, retryDelay: 20 }));

/** Ends a child and whatever it started. Outside Windows the child leads a process group of its own. */
export function killTree(child: ChildProcess): void {
  const { pid, exitCode, signalCode } = child;
  if (pid === undefined) return;
  if (!IS_WINDOWS) return ifPossible(() => process.kill(-pid, 'SIGKILL'));
  // Its id may be another program's by now.
  if (exitCode !== null || signalCode !== null) return;
  const options = { windowsHide: true, stdio: 'ignore', timeout: TASKKILL_MS } as const;
  spawnSync('taskkill', ['/pid', String(pid), '/t', '/f'], options);
  // Schools often block taskkill. The child itself can still be ended.
  child.kill('SIGKILL');
}

/** A descendant can leave its process group. On Linux its working folder still gives it away. */
export function killProcessesIn(folder: string): void {
  if (process.platform !== 'linux') return;
  for (const pid of readdirSync('/proc').filter((name) => /^\d+$/.test(name))) {
    ifPossible(() => {
      const workingFolder = readlinkSync(`/proc/${pid}/cwd`).replace(/ \(deleted\)$/, '');
      if (`${workingFolder}/`.startsWith(`${folder}/`)) process.kill(Number(pid), 'SIGKILL');
    });
  }
}

/** A temporary folder and the processes at work in it, which go together. */
export class Scratch {
  readonly folder = realpathSync(mkdtempSync(path.join(tmpdir(), 'primetime-check-')));
  readonly children = new Set<ChildProcess>();

  /** Synchronous, so that it can run as the process exits. */
  clear(): void {
    this.children.forEach(killTree);
    killProcessesIn(this.folder);
    removeFolder(this.folder);
  }
}

const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;
const inUse = new Set<Scratch>();
const clearAll = (): void => inUse.forEach((scratch) => scratch.clear());

/** The programs are in process groups of their own, which Ctrl-C does not reach. */
function interrupt(signal: NodeJS.Signals): void {
  clearAll();
  process.kill(process.pid, signal);
}

/** Lends a scratch folder, and leaves nothing behind however the work or the process ends. */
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
