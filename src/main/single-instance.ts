import fs from 'node:fs';
import path from 'node:path';
import { app } from 'electron';

function canWriteTo(folder: string): boolean {
  const probe = path.join(folder, `probe-${process.pid}`);
  try {
    fs.writeFileSync(probe, '.');
    return true;
  } catch {
    return false;
  } finally {
    if (fs.existsSync(probe)) fs.rmSync(probe);
  }
}

/**
 * False when another Primetime has this data folder; it is then handed our arguments. The lock is a file, so it
 * also fails on a full or read-only disk, where play must go on.
 */
export const isOnlyInstance = (args: string[]): boolean =>
  app.requestSingleInstanceLock({ args }) || !canWriteTo(app.getPath('userData'));
