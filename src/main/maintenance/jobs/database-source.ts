import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { listOf, message, type Message } from '../../../messages/message';
import { readPicture } from '../../media/picture-folder';
import { connect, isIntact } from '../../storage/database-file';
import { countRecords, STORED_KINDS, recordsIn } from '../../storage/kinds/table';
import { allRevisions } from '../../storage/sql/revisions';
import { FileError } from '../../storage/file-errors';
import { copyReadableRows } from './readable-rows';
import type { MergeSource } from './merge-source';

/**
 * The kinds whose loss is reported to the player. Only a kind's first table holds its records: the others are derived
 * from it.
 */
const NAMED_KINDS = [
  'player',
  'game',
  'quickRound',
  'pack',
  'question',
  'show',
  'prizeList',
  'plan',
] as const;

function lossesIn(tables: string[]): Message[] {
  const kinds = NAMED_KINDS.filter((name) => tables.includes(STORED_KINDS[name].tables[0] ?? ''));
  return kinds.length > 0
    ? [message('leftOut.lostPart', { kinds: listOf(kinds.map((name) => message(`kind.${name}`))) })]
    : [];
}

/**
 * Makes an intact database in `tempFolder`, with everything that can be read from the source. Returns null if the
 * source is not a Primetime database.
 */
export function intactCopyOf(
  source: string,
  tempFolder: string,
  schemaBackup?: string,
): { file: string; lost: Message[] } | null {
  const [copy, rebuilt] = [path.join(tempFolder, path.basename(source)), path.join(tempFolder, 'rebuilt')];
  fs.copyFileSync(source, copy);
  fs.chmodSync(copy, 0o600);
  if (isIntact(copy)) return { file: copy, lost: [] };
  const partlyRead = copyReadableRows(copy, rebuilt, schemaBackup);
  return partlyRead && { file: rebuilt, lost: lossesIn(partlyRead) };
}

export const newTempFolder = (): string => fs.mkdtempSync(path.join(os.tmpdir(), 'primetime-'));

export const removeTempFolder = (tempFolder: string): void =>
  fs.rmSync(tempFolder, { recursive: true, force: true, maxRetries: 5 });

/**
 * Opens a database as a source for a merge. It works on a copy, so that the source is neither migrated nor changed.
 * `schemaBackup` is a backup of the same database, which is used if the source's schema cannot be read.
 */
export function openDatabase(source: string, schemaBackup?: string): MergeSource {
  const tempFolder = newTempFolder();
  try {
    const copy = intactCopyOf(source, tempFolder, schemaBackup);
    if (!copy) throw new FileError(message('import.notOurs', { file: path.basename(source) }));
    const db = connect(copy.file, 'write');
    const close = (): void => {
      db.close();
      removeTempFolder(tempFolder);
    };
    return {
      count: countRecords(db),
      revisions: allRevisions(db),
      lost: copy.lost,
      records: recordsIn(db),
      // A database is beside its folder of pictures, and a backup is one folder further down.
      picture: (file) =>
        readPicture(path.dirname(source), file) ?? readPicture(path.join(source, '../..'), file),
      close,
    };
  } catch (error) {
    removeTempFolder(tempFolder);
    // Another program's database lacks our tables.
    if (error instanceof Error && /no such table/.test(error.message))
      throw new FileError(message('import.notOurs', { file: path.basename(source) }));
    throw error;
  }
}
