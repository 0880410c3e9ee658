import { randomUUID } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';
import { ok, refuse, type Result } from '../../../engine/result';
import { message, type Message } from '../../../messages/message';
import { backupFolder, keepBackup } from '../../storage/backups';
import { copyDatabase, databaseIn, isSound } from '../../storage/database-file';

const UNCHECKED = 'unchecked-';

/** Synced piece by piece, since a move's own sync would wait behind one large one. */
async function copyGently(file: string, copy: string): Promise<void> {
  const written = fs.openSync(copy, 'w');
  await copyDatabase(file, copy, () => fs.fdatasyncSync(written)).finally(() => fs.closeSync(written));
}

/** The copy is what gets checked, so that the database itself is locked only while it is copied. */
export async function backUp({ folder, at }: { folder: string; at: number }): Promise<Result<null, Message>> {
  const [file, home] = [databaseIn(folder), backupFolder(folder)];
  const copy = path.join(home, UNCHECKED + randomUUID());
  fs.mkdirSync(home, { recursive: true });
  try {
    await copyGently(file, copy);
    if (isSound(copy)) keepBackup(folder, copy, at);
    else if (!isSound(file)) return refuse(message('cause.damaged', { file: path.basename(file) }));
    return ok(null);
  } finally {
    // With any that a kill left behind.
    for (const name of fs.readdirSync(home)) if (name.startsWith(UNCHECKED)) fs.rmSync(path.join(home, name));
  }
}
