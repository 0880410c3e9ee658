// Handles a damaged database. The file is set aside, and a backup takes its place. The damaged file's name ends in
// `.unread` until its readable rows have been merged in, so that the next launch can finish the job after a kill.
import fs from 'node:fs';
import path from 'node:path';
import { dateAt } from '../../messages/figures';
import { message, type Message } from '../../messages/message';
import { backupsIn } from './backups';
import { damagedName, databaseIn, hasBytes, isIntact } from './database-file';

const UNREAD = '.unread';
const DAMAGED_DATABASE = /^primetime\.db\.damaged-\w+(\.unread)?$/;

export const damagedDatabasesIn = (folder: string): string[] =>
  (fs.statSync(folder, { throwIfNoEntry: false })?.isDirectory() ? fs.readdirSync(folder) : [])
    .filter((name) => DAMAGED_DATABASE.test(name))
    .map((name) => path.join(folder, name));

export const unreadDatabasesIn = (folder: string): string[] =>
  damagedDatabasesIn(folder).filter((file) => file.endsWith(UNREAD));

export const markAsRead = (file: string): void => fs.renameSync(file, file.slice(0, -UNREAD.length));

/**
 * Sets aside whatever is left of the database, and puts the latest good backup in its place. Returns a notice for the
 * player.
 */
export function restoreBackup(folder: string): Message {
  const file = databaseIn(folder);
  const state = hasBytes(file) ? 'damaged' : 'missing';
  const latest = backupsIn(folder).find((candidate) => isIntact(candidate.file));
  const restored = `${file}.restoring`;
  // Copy the backup first, so that a full disk stops the repair before anything has moved.
  if (latest) fs.copyFileSync(latest.file, restored);
  const keptAs = damagedName(file);
  // Move the journal too. Otherwise SQLite would apply it to the restored backup.
  if (hasBytes(`${file}-journal`)) fs.renameSync(`${file}-journal`, `${keptAs}-journal`);
  if (hasBytes(file)) fs.renameSync(file, keptAs + UNREAD);
  if (!latest) return message(`repair.${state}.noBackup`);
  fs.renameSync(restored, file);
  return message(`repair.${state}`, { date: dateAt(latest.madeAt), when: latest.madeAt });
}
