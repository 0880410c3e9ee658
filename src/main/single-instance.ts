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

/** Electron refuses its lock both when another copy holds it and when it cannot be made. This tells which. */
function isHeldByAnother(folder: string): boolean {
  // On Windows the lock is a plain file, so it can be made wherever any file can.
  if (process.platform === 'win32') {
    const probe = path.join(folder, `probe-${process.pid}`);
    const canWrite = succeeds(() => fs.writeFileSync(probe, '.'));
    succeeds(() => fs.rmSync(probe));
    return canWrite;
  }
  // Elsewhere it is a symlink to "host-pid".
  let holder = process.pid;
  const isRunning = succeeds(() => {
    holder = Number(fs.readlinkSync(path.join(folder, 'SingletonLock')).split('-').at(-1));
    process.kill(holder, 0);
  });
  return isRunning && holder !== process.pid;
}

/** Where to lock a data folder that cannot hold its own lock: a share or a stick with no symlinks, a full disk. */
function spareLockFolder(dataFolder: string): string {
  const digest = createHash('sha256').update(dataFolder).digest('hex').slice(0, 16);
  return path.join(os.tmpdir(), `primetime-lock-${digest}`);
}

/** False when another Primetime has this data folder; it is then handed our arguments. */
export function isOnlyInstance(args: string[]): boolean {
  const dataFolder = app.getPath('userData');
  if (app.requestSingleInstanceLock({ args })) return true;
  if (isHeldByAnother(dataFolder)) return false;

  const spare = spareLockFolder(dataFolder);
  // With nowhere at all to lock, play must still go on.
  if (!succeeds(() => fs.mkdirSync(spare, { recursive: true, mode: 0o700 }))) return true;
  app.setPath('userData', spare);
  const hasLock = app.requestSingleInstanceLock({ args });
  app.setPath('userData', dataFolder);
  return hasLock || !isHeldByAnother(spare);
}
