import { randomUUID } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';
import { backup } from 'node:sqlite';
import { ok, refuse, type Result } from '../../../engine/result';
import { message, type Message } from '../../../messages/message';
import { backupFolder, keepBackup, pruneBackups } from '../../storage/backups';
import { connect, databaseIn, isIntact } from '../../storage/database-file';
import { causeOf, errorCode } from '../../storage/file-errors';

const UNCHECKED = 'unchecked-';
/** This many pages are two megabytes. */
const PAGES_A_PIECE = 512;

/**
 * Copies the database, and syncs the copy to disk a piece at a time. One large sync would delay the saving of a move.
 */
async function copyInPieces(file: string, copy: string): Promise<void> {
  const source = connect(file, 'read');
  let written: number | undefined;
  try {
    const descriptor = (written = fs.openSync(copy, 'w'));
    // Hold a read lock until the end, so that the copy shows the database at one instant.
    source.exec('BEGIN; SELECT 1 FROM revisions');
    await backup(source, copy, { rate: PAGES_A_PIECE, progress: () => fs.fdatasyncSync(descriptor) });
  } finally {
    source.close();
    if (written !== undefined) fs.closeSync(written);
  }
}

/** Removes every copy that has not become a backup, including any that a kill left behind. */
export function removeUncheckedCopies(folder: string): void {
  const backupsPath = backupFolder(folder);
  if (!fs.statSync(backupsPath, { throwIfNoEntry: false })?.isDirectory()) return;
  for (const name of fs.readdirSync(backupsPath))
    if (name.startsWith(UNCHECKED)) fs.rmSync(path.join(backupsPath, name));
}

/**
 * Makes a backup. The integrity check runs on the copy, so that the database is locked only while it is being copied.
 */
export async function backUp({ folder, at }: { folder: string; at: number }): Promise<Result<null, Message>> {
  const [file, backupsPath] = [databaseIn(folder), backupFolder(folder)];
  const copy = path.join(backupsPath, UNCHECKED + randomUUID());
  try {
    fs.mkdirSync(backupsPath, { recursive: true });
    await copyInPieces(file, copy);
    if (!isIntact(copy))
      return refuse(
        isIntact(file) ? message('cause.badCopy') : message('cause.damaged', { file: path.basename(file) }),
      );
    keepBackup(folder, copy, at);
    pruneBackups(folder);
    return ok(null);
  } catch (error) {
    return refuse(causeOf(error, ['damaged', 'EBUSY'].includes(errorCode(error)) ? file : backupsPath));
  } finally {
    removeUncheckedCopies(folder);
  }
}
