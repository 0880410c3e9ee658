// Manages the folder of backups: how they are named, what each one holds, and which ones to keep.
import fs from 'node:fs';
import path from 'node:path';
import type { BackupSummary } from '../../contract/data';
import { momentAt } from '../clock';
import { connect } from './database-file';
import { withConnection, type Connection, type Revision } from './sql/connection';
import { hasRevision } from './sql/revisions';
import { versionOf } from './sql/version';
import { errorCode, isFileFailure } from './file-errors';

const LATEST_KEPT = 3;
const DAYS_KEPT = 7;
const SHARE_OF_DISK = 0.05;
/** A backup's name starts with a number. The number gives their order, because a computer's clock can be wrong. */
const NAME = /^(\d+)-(\d{4}-\d\d-\d\d)-(\d\d)(\d\d)\.db$/;

export interface Backup {
  file: string;
  number: number;
  date: string;
  madeAt: number;
}

export const backupFolder = (folder: string): string => path.join(folder, 'backups');

function fileNamesIn(backupsPath: string): string[] {
  try {
    return fs.readdirSync(backupsPath);
  } catch (error) {
    if (['ENOENT', 'ENOTDIR', 'EACCES'].includes(errorCode(error))) return [];
    throw error;
  }
}

/** Lists the backups, with the latest first. */
export function backupsIn(folder: string): Backup[] {
  const backupsPath = backupFolder(folder);
  const backups = fileNamesIn(backupsPath).flatMap((name) => {
    const [, number, date, hour, minute] = NAME.exec(name) ?? [];
    if (!date) return [];
    const madeAt = new Date(`${date}T${hour}:${minute}`).getTime();
    return { file: path.join(backupsPath, name), number: Number(number), date, madeAt };
  });
  return backups.sort((a, b) => b.number - a.number);
}

/**
 * Runs a query on a backup. Returns `damaged` for a damaged backup, and `unknown` for one that cannot be read at the
 * moment.
 */
function queryBackup<T>({ file }: Backup, query: (db: Connection) => T): T | 'damaged' | 'unknown' {
  try {
    return withConnection(connect(file, 'read'), (db) => (versionOf(db) > 0 ? query(db) : 'damaged'));
  } catch (error) {
    if (!isFileFailure(error)) throw error;
    return errorCode(error) === 'damaged' ? 'damaged' : 'unknown';
  }
}

export function revisionOf(backup: Backup): Revision | undefined {
  const revision = queryBackup(backup, (db) => db.revision);
  return typeof revision === 'string' ? undefined : revision;
}

/** Whether the backup has work that the database lacks, as when a sync client has put an older database in place. */
export function hasMissingWork(backup: Backup, db: Connection): boolean {
  const revision = revisionOf(backup);
  return revision !== undefined && !hasRevision(db, revision);
}

export function contentsOf(backup: Backup): BackupSummary['holds'] {
  const holds = queryBackup(backup, (db) => {
    // Format 2 had no Recently deleted.
    const [players, packs, shows] =
      versionOf(db) > 2 ? ['live_players', 'live_packs', 'live_shows'] : ['players', 'packs', 'hosted_games'];
    return db.get<NonNullable<BackupSummary['holds']>>(`
      SELECT (SELECT count(*) FROM ${players}) AS players, (SELECT count(*) FROM ${packs}) AS packs,
        (SELECT count(*) FROM ${shows}) AS shows,
        (SELECT count(*) FROM games WHERE state != 'abandoned' AND player_id IN (SELECT id FROM ${players})) AS games`);
  });
  return typeof holds === 'object' ? { ...holds } : null;
}

/** Renames a copy that has passed its integrity check, so that it becomes the latest backup. */
export function keepBackup(folder: string, copy: string, at: number): void {
  const time = new Date(at).toTimeString().slice(0, 5).replace(':', '');
  const name = `${(backupsIn(folder)[0]?.number ?? 0) + 1}-${momentAt(at).date}-${time}.db`;
  fs.renameSync(copy, path.join(backupFolder(folder), name));
}

/**
 * Removes old backups. It keeps the latest few and the last one of each recent day, as far as disk space allows. It
 * never removes the latest backup, or one that may have work which the latest lacks.
 */
export function pruneBackups(folder: string): void {
  const [latest, ...others] = backupsIn(folder);
  if (!latest) return;
  const disk = fs.statfsSync(folder);
  let space = disk.blocks * disk.bsize * SHARE_OF_DISK - fs.statSync(latest.file).size;
  const days = new Set([latest.date]);
  withConnection(connect(latest.file, 'read'), (db) => {
    for (const [index, backup] of others.entries()) {
      const revision = queryBackup(backup, (each) => each.revision);
      if (revision === 'unknown' || (typeof revision === 'object' && !hasRevision(db, revision))) continue;
      const isLastOfKeptDay = !days.has(backup.date) && days.add(backup.date).size <= DAYS_KEPT;
      const { size } = fs.statSync(backup.file);
      if ((index + 1 < LATEST_KEPT || isLastOfKeptDay) && size <= space) space -= size;
      else fs.rmSync(backup.file);
    }
  });
}
