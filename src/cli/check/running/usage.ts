// Enforces the limits on memory and disk by measuring a run at intervals. A run may therefore go a little over a limit
// before it is stopped. The operating system's memory limit would be exact, but it has three problems. It is not
// available here on macOS and Windows, sanitizers cannot start under it, and a program that reaches it crashes with no
// cause to report.
import { lstatSync, readdirSync, statSync } from 'node:fs';
import path from 'node:path';
import { processTree } from './process-tree';
import type { Failure, Limits } from './run';
import { IS_WINDOWS } from './scratch';

export const MEGABYTE = 2 ** 20;
/** Every file counts as at least this size. That also limits how many files a measurement has to visit. */
const SMALLEST_FILE_BYTES = 4096;
/** A program fills a megabyte in about 0.5 ms, so it gains less than half of its limit between two measurements. */
const WAIT_MS_PER_MEGABYTE = 0.2;
/** On Windows, each measurement starts `tasklist`, which takes longer than a whole run of a correct solution. */
const SHORTEST_WAIT_MS = IS_WINDOWS ? 250 : 0;

export const overMemory = ({ memoryMb }: Limits): Failure => ({
  kind: 'memory',
  what: `went over the limit of ${memoryMb} MB of memory`,
});

export const overDisk = ({ diskMb }: Limits): Failure => ({
  kind: 'disk',
  what: `went over the limit of ${diskMb} MB of disk`,
});

/** Returns `otherwise` if reading fails. A running program may delete a file while its folder is being measured. */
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

/** The size of files that a process has deleted but keeps open, as `tmpfile()` does. Only Linux shows such files. */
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

/**
 * Measures a run at intervals, and returns a function that stops measuring. A correct solution usually ends before the
 * first measurement.
 */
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
