import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { onTestFinished } from 'vitest';

/** Returns the path of a folder that does not exist yet. The folder is removed after the test. */
export function emptyFolder(): string {
  const root = fs.mkdtempSync(path.join(os.tmpdir(), 'primetime-'));
  onTestFinished(() => fs.rmSync(root, { recursive: true, maxRetries: 5 }));
  return path.join(root, 'saves');
}

/**
 * Mounts a real disk of that size for this test, and returns its path. Returns null if that fails: it needs Linux and
 * root.
 */
export function smallDisk(megabytes: number): string | null {
  const disk = emptyFolder();
  fs.mkdirSync(disk);
  if (spawnSync('mount', ['-t', 'tmpfs', '-o', `size=${megabytes}m`, 'tmpfs', disk]).status !== 0)
    return null;
  onTestFinished(() => void spawnSync('umount', ['--lazy', disk]));
  return disk;
}

/** Lists the files, at any depth, whose bytes contain the text. */
export const filesHolding = (folder: string, text: string): string[] =>
  fs
    .readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .filter(
      (name) =>
        fs.statSync(path.join(folder, name)).isFile() &&
        fs.readFileSync(path.join(folder, name)).includes(text),
    );

/** Returns the bytes of each file in the folder. Subfolders are left out. */
export const bytesIn = (folder: string): Record<string, string> =>
  Object.fromEntries(
    fs
      .readdirSync(folder, { withFileTypes: true })
      .filter((entry) => entry.isFile())
      .map(({ name }) => [name, fs.readFileSync(path.join(folder, name), 'latin1')]),
  );
