import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { listOf, message, type Message } from '../../../messages/message';
import { connect, isSound } from '../../storage/database-file';
import { countRecords, KINDS, recordsIn } from '../../storage/kinds/table';
import { allRevisions } from '../../storage/sql/revisions';
import { Trouble } from '../../storage/trouble';
import { copyReadableRows } from './readable-rows';
import type { Source } from './source';

/** The kinds that a person would miss. A kind's first table holds its records, and its others are counted from those. */
const NAMED_KINDS = ['player', 'game', 'pack', 'question', 'show', 'prizeList', 'plan'] as const;

function lossesIn(tables: string[]): Message[] {
  const kinds = NAMED_KINDS.filter((name) => tables.includes(KINDS[name].tables[0] ?? ''));
  return kinds.length > 0
    ? [message('leftOut.lostPart', { kinds: listOf(kinds.map((name) => message(`kind.${name}`))) })]
    : [];
}

/** Puts a sound database in `scratch`, with all that can be read of the source. Null if it is no database of ours. */
export function soundCopyOf(
  source: string,
  scratch: string,
  donor?: string,
): { file: string; lost: Message[] } | null {
  const [copy, rebuilt] = [path.join(scratch, path.basename(source)), path.join(scratch, 'rebuilt')];
  fs.copyFileSync(source, copy);
  fs.chmodSync(copy, 0o600);
  if (isSound(copy)) return { file: copy, lost: [] };
  const partlyRead = copyReadableRows(copy, rebuilt, donor);
  return partlyRead && { file: rebuilt, lost: lossesIn(partlyRead) };
}

export const newScratch = (): string => fs.mkdtempSync(path.join(os.tmpdir(), 'primetime-'));

export const removeScratch = (scratch: string): void =>
  fs.rmSync(scratch, { recursive: true, force: true, maxRetries: 5 });

/** It works on a copy, so that the source is neither migrated nor changed. `donor` is a backup of the same database. */
export function openDatabase(source: string, donor?: string): Source {
  const scratch = newScratch();
  try {
    const copy = soundCopyOf(source, scratch, donor);
    if (!copy) throw new Trouble(message('import.notOurs', { file: path.basename(source) }));
    const db = connect(copy.file, 'write');
    const close = (): void => {
      db.close();
      removeScratch(scratch);
    };
    return {
      count: countRecords(db),
      revisions: allRevisions(db),
      lost: copy.lost,
      records: recordsIn(db),
      close,
    };
  } catch (error) {
    removeScratch(scratch);
    // Another program's database lacks our tables.
    if (error instanceof Error && /no such table/.test(error.message))
      throw new Trouble(message('import.notOurs', { file: path.basename(source) }));
    throw error;
  }
}
