import * as v from 'valibot';
import { ok, refuse, type Result } from '../../../engine/result';
import { message, type Message } from '../../../messages/message';
import { connect } from '../../storage/database-file';
import type { RawRecord } from '../../storage/kinds/stored-kind';
import { countRecords, STORED_KINDS, recordsIn } from '../../storage/kinds/table';
import type { StoredSettings } from '../../storage/schemas';
import { causeOf } from '../../storage/file-errors';
import { writeExport } from './export-file';

/** At most this many damaged records are named, which is already more than anyone would read. */
const MOST_NAMED = 100;

export interface ExportSummary {
  games: number;
  /** The names of the first records that could not be read. */
  damaged: Message[];
  damagedCount: number;
}

/**
 * Exports the database. Each record is checked against the schema that Import uses, so Import accepts all that is
 * written.
 */
export async function exportData(
  { database, target, settings }: { database: string; target: string; settings: StoredSettings },
  onProgress: (share: number) => void,
): Promise<Result<ExportSummary, Message>> {
  const written: ExportSummary = { games: 0, damaged: [], damagedCount: 0 };
  const db = connect(database, 'read');
  function* validRecords(count: number): Generator<RawRecord> {
    let read = 0;
    for (const stored of recordsIn(db)) {
      onProgress(Math.min(++read / count, 0.99));
      if (v.is(STORED_KINDS[stored.kind].schema, stored.record)) {
        written.games += Number(stored.kind === 'game');
        yield stored;
      } else if (++written.damagedCount <= MOST_NAMED) {
        written.damaged.push(
          message('leftOut.damaged', { item: stored.label?.() ?? message(`kind.${stored.kind}`) }),
        );
      }
    }
  }
  try {
    db.exec('BEGIN');
    const count = countRecords(db);
    await writeExport(target, { count, settings }, validRecords(count));
    return ok(written);
  } catch (error) {
    // Only the target file is used through Node's system calls. Any other failure is the database's, and `runHere`
    // reports it.
    if (!(error instanceof Error && 'syscall' in error)) throw error;
    return refuse(message('file.notWritten', { cause: causeOf(error, target) }));
  } finally {
    db.close();
  }
}
