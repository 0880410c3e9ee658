import { createHash } from 'node:crypto';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { app } from 'electron';

function succeeds(action: () => void): boolean {
  try {
    action();
    return true;
  } catch {
    return false;
  }
}

/**
 * Whether another copy of the app holds the lock. Electron gives the same refusal when the lock simply cannot be made.
 */
function isHeldByAnother(folder: string): boolean {
  // On Windows the lock is a plain file. So if any file can be written there, the refusal came from another copy.
  if (process.platform === 'win32') {
    const probe = path.join(folder, `probe-${process.pid}`);
    const canWrite = succeeds(() => fs.writeFileSync(probe, '.'));
    succeeds(() => fs.rmSync(probe));
    return canWrite;
  }
  // On other systems the lock is a symlink to "host-pid".
  let holder = process.pid;
  const isRunning = succeeds(() => {
    holder = Number(fs.readlinkSync(path.join(folder, 'SingletonLock')).split('-').at(-1));
    process.kill(holder, 0);
  });
  return isRunning && holder !== process.pid;
}

/**
 * Where to put the lock if the data folder cannot hold it, as on a full disk, or a share or USB stick with no symlinks.
 */
function spareLockFolder(dataFolder: string): string {
  const digest = createHash('sha256').update(dataFolder).digest('hex').slice(0, 16);
  return path.join(os.tmpdir(), `primetime-lock-${digest}`);
}

/**
 * Returns false if another copy of the app is using this data folder. Electron then passes our arguments to that copy.
 */
export function isOnlyInstance(args: string[]): boolean {
  const dataFolder = app.getPath('userData');
  if (app.requestSingleInstanceLock({ args })) return true;
  if (isHeldByAnother(dataFolder)) return false;

  const spare = spareLockFolder(dataFolder);
  // If no lock can be made anywhere, start without one.
  if (!succeeds(() => fs.mkdirSync(spare, { recursive: true, mode: 0o700 }))) return true;
  app.setPath('userData', spare);
  const hasLock = app.requestSingleInstanceLock({ args });
  app.setPath('userData', dataFolder);
  return hasLock || !isHeldByAnother(spare);
}
