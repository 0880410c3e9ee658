import path from 'node:path';
import * as v from 'valibot';
import { ok, refuse, type Result } from '../../../engine/result';
import { message, type Message } from '../../../messages/message';
import { findPictures } from '../../../picture-files/find-pictures';
import { mediaFolder, readPicture } from '../../media/picture-folder';
import { connect } from '../../storage/database-file';
import type { RawRecord } from '../../storage/kinds/stored-kind';
import { countRecords, STORED_KINDS, recordsIn } from '../../storage/kinds/table';
import type { StoredSettings } from '../../storage/schemas';
import { causeOf } from '../../storage/file-errors';
import { writeExport } from './export-file';
import { lostPictureOf } from './merge-pictures';

/** At most this many damaged records are named, which is already more than anyone would read. */
const MOST_NAMED = 100;

interface ExportRequest {
  /** The database may be a copy in memory, and so not be in the folder. */
  database: string;
  folder: string;
  target: string;
  settings: StoredSettings;
}

export interface ExportSummary {
  games: number;
  /** The names of the first records and pictures that could not be read. */
  damaged: Message[];
  damagedCount: number;
}

/**
 * Exports the database. Each record is checked against the schema that Import uses, so Import accepts all that is
 * written.
 */
export async function exportData(
  { database, folder, target, settings }: ExportRequest,
  onProgress: (share: number) => void,
): Promise<Result<ExportSummary, Message>> {
  const written: ExportSummary = { games: 0, damaged: [], damagedCount: 0 };
  const db = connect(database, 'read');
  const named = new Map<string, string>();
  function* validRecords(count: number): Generator<RawRecord> {
    let read = 0;
    for (const stored of recordsIn(db)) {
      onProgress(Math.min(++read / count, 0.99));
      if (v.is(STORED_KINDS[stored.kind].schema, stored.record)) {
        written.games += Number(stored.kind === 'game');
        findPictures(stored.record, named);
        yield stored;
      } else if (++written.damagedCount <= MOST_NAMED) {
        written.damaged.push(
          message('leftOut.damaged', { item: stored.label?.() ?? message(`kind.${stored.kind}`) }),
        );
      }
    }
  }
  function* soundPictures(): Generator<string> {
    for (const [file, question] of named) {
      if (readPicture(folder, file)) yield path.join(mediaFolder(folder), file);
      else if (++written.damagedCount <= MOST_NAMED) written.damaged.push(lostPictureOf(question));
    }
  }
  try {
    db.exec('BEGIN');
    const count = countRecords(db);
    await writeExport(target, { count, settings }, validRecords(count), soundPictures());
    return ok(written);
  } catch (error) {
    // Only the zip is made through Node's system calls. Any other failure is the database's, and `runHere`
    // reports it.
    if (!(error instanceof Error && 'syscall' in error)) throw error;
    return refuse(message('file.notWritten', { cause: causeOf(error, target) }));
  } finally {
    db.close();
  }
}
