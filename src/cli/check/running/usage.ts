// The limits on memory and disk. They are measured from outside, while a run lasts, and so a run may go a little
// past one before it is stopped. The system's own limit on memory would be exact, but macOS and Windows do not offer
// one here, sanitizers cannot start under it, and a program that meets it only crashes, with no cause to report.
import { lstatSync, readdirSync, statSync } from 'node:fs';
import path from 'node:path';
import { processTree } from './process-tree';
import type { Failure, Limits } from './run';
import { IS_WINDOWS } from './scratch';

export const MEGABYTE = 2 ** 20;
/** Even an empty file takes room. Counting it also bounds the time that measuring takes. */
const SMALLEST_FILE_BYTES = 4096;
/** A program can fill a megabyte in about half a millisecond, so it gains under half its limit between looks. */
const WAIT_MS_PER_MEGABYTE = 0.2;
/** On Windows each look starts a program, which costs more than a whole run of a right solution. */
const SHORTEST_WAIT_MS = IS_WINDOWS ? 250 : 0;

export const overMemory = ({ memoryMb }: Limits): Failure => ({
  kind: 'memory',
  what: `went over the limit of ${memoryMb} MB of memory`,
});

export const overDisk = ({ diskMb }: Limits): Failure => ({
  kind: 'disk',
  what: `went over the limit of ${diskMb} MB of disk`,
});

/** A running program's files come and go, and one that has gone takes no room. */
function unlessGone<T>(read: () => T, otherwise: T): T {
  try {
    return read();
  } catch {
    return otherwise;
  }
}

export function holdsMoreThan(folder: string, bytes: number): boolean {
  const folders = [folder];
  let total = 0;
  for (const current of folders) {
    for (const name of unlessGone(() => readdirSync(current), [])) {
      const stats = unlessGone(() => lstatSync(path.join(current, name)), null);
      total += Math.max(stats?.size ?? 0, SMALLEST_FILE_BYTES);
      if (total > bytes) return true;
      if (stats?.isDirectory()) folders.push(path.join(current, name));
    }
  }
  return false;
}

/** Files that are open but in no folder, as `tmpfile()` makes them. Only Linux shows these. */
function deletedFileBytes(pid: number): number {
  return unlessGone(() => readdirSync(`/proc/${pid}/fd`), [])
    .map((descriptor) => unlessGone(() => statSync(`/proc/${pid}/fd/${descriptor}`), null))
    .reduce((total, stats) => total + (stats?.nlink === 0 ? stats.size : 0), 0);
}

async function excessOf(root: number, folder: string, limits: Limits): Promise<Failure | null> {
  const processes = await processTree(root);
  const memory = processes.reduce((total, { bytes }) => total + bytes, 0);
  if (memory > limits.memoryMb * MEGABYTE) return overMemory(limits);
  const room = processes.reduce((left, { pid }) => left - deletedFileBytes(pid), limits.diskMb * MEGABYTE);
  return room < 0 || holdsMoreThan(folder, room) ? overDisk(limits) : null;
}

/** Returns the way to stop watching. A right solution ends before the first look, and so pays nothing for it. */
export function watchUsage(
  root: number,
  folder: string,
  limits: Limits,
  onExcess: (failure: Failure) => void,
): () => void {
  const waitMs = Math.max(limits.memoryMb * WAIT_MS_PER_MEGABYTE, SHORTEST_WAIT_MS);
  let isWatching = true;
  const measure = async (): Promise<void> => {
    const excess = await excessOf(root, folder, limits);
    if (!isWatching) return;
    if (excess) onExcess(excess);
    else timer.refresh();
  };
  const timer = setTimeout(() => void measure(), waitMs);
  return () => {
    isWatching = false;
    clearTimeout(timer);
  };
}
