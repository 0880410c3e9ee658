import fs from 'node:fs';
import path from 'node:path';
import { DatabaseSync } from 'node:sqlite';
import { onTestFinished, vi } from 'vitest';
import type { ShownGame } from '../contract/replies';
import { finishedGame } from '../engine/records/played.test-support';
import type { FinishedGame } from '../engine/records/saved-game';
import { emptyFolder } from './folder.test-support';
import { RunningCopy } from './running-copy.test-support';

export const fixture = (format: number, name: 'saves' | 'export'): string =>
  `src/main/storage/fixtures/format-${format}/${name === 'saves' ? name : format < 3 ? 'export.json' : 'export.zip'}`;

export function copyOfFixture(format: number): string {
  const folder = emptyFolder();
  fs.cpSync(fixture(format, 'saves'), folder, { recursive: true });
  return folder;
}

/** Starts a copy of the app, and does not wait for its upgrade to finish. */
export function launch(folder = emptyFolder()): RunningCopy {
  const copy = new RunningCopy(folder);
  onTestFinished(() => copy.stop());
  return copy;
}

export async function opened(folder: string): Promise<RunningCopy> {
  const copy = launch(folder);
  await copy.ready;
  return copy;
}

export function relaunch(copy: RunningCopy): RunningCopy {
  copy.stop();
  return launch(copy.folder);
}

export const someGames = (count: number, name = 'game'): FinishedGame[] =>
  Array.from({ length: count }, (_, seed) => finishedGame(`${name}-${seed}`, '', seed));

/** Starts a copy in which Mei is playing, and has that many finished games. */
export function withGames(count: number, folder = emptyFolder()): RunningCopy {
  const copy = launch(folder);
  copy.act(() => copy.players.rename(copy.players.current.id, 'Mei'));
  copy.store(...someGames(count));
  return copy;
}

export const databaseOf = (copy: RunningCopy): string => copy.storage.database.file.path;

export function playAGame(copy: RunningCopy): ShownGame {
  copy.start();
  return copy.play();
}

export const eventually = (check: () => void): Promise<void> => vi.waitFor(check, { timeout: 60_000 });

/** Runs SQL on a database, as another program would. */
export function withSql(file: string, sql: string): void {
  const db = new DatabaseSync(file);
  // Use TRUNCATE, because Windows would refuse to delete the journal that a running copy has open.
  db.exec(`PRAGMA journal_mode = TRUNCATE; ${sql}`);
  db.close();
}

/** Returns a function that calls `undo` at most once. It is also called after the test. */
function undoing(undo: () => void): () => void {
  let isUndone = false;
  const once = (): void => {
    if (!isUndone) undo();
    isUndone = true;
  };
  onTestFinished(once);
  return once;
}

/** Takes SQLite's own lock, as another copy of the app does during an import. Returns a function that releases it. */
export function lockDatabase(folder: string, name = 'primetime.db'): () => void {
  const db = new DatabaseSync(path.join(folder, name));
  db.exec('BEGIN EXCLUSIVE');
  return undoing(() => db.close());
}

/** Windows only: opens the file and shares it with nobody, as a virus scanner can. */
export function holdOpen(file: string): () => void {
  const UV_FS_O_EXLOCK = 0x10000000;
  const descriptor = fs.openSync(file, UV_FS_O_EXLOCK);
  return undoing(() => fs.closeSync(descriptor));
}

/**
 * Sets the permissions of some files. Root ignores permissions, so a root process acts as another user until this is
 * undone.
 */
export function restrict(folder: string, mode: number, names: string[]): () => void {
  const NOBODY = 65_534;
  const files = names.map((name) => path.join(folder, name));
  const isRoot = process.geteuid?.() === 0;
  if (isRoot) {
    const home = path.dirname(folder);
    for (const name of ['.', ...fs.readdirSync(home, { recursive: true, encoding: 'utf8' })])
      fs.chownSync(path.join(home, name), NOBODY, NOBODY);
    process.seteuid?.(NOBODY);
  }
  for (const file of files) fs.chmodSync(file, mode);
  return undoing(() => {
    if (isRoot) process.seteuid?.(0);
    for (const file of files) fs.chmodSync(file, 0o700);
  });
}

/** Makes the files unreadable. Returns a function that makes them readable again. */
export function makeUnreadable(folder: string, ...names: string[]): () => void {
  if (process.platform !== 'win32') return restrict(folder, 0, names);
  const releases = names.map((name) => holdOpen(path.join(folder, name)));
  return () => releases.forEach((release) => release());
}
