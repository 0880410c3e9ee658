import { createHash } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';
import { writeFileSync } from 'atomically';
import * as v from 'valibot';
import { ok, type Result } from '../../../engine/result';
import type { Message } from '../../../messages/message';
import { connect, fingerprintOf } from '../../storage/database-file';
import { decodeJsonText, formatOf, parseJson } from '../../storage/json-text';
import { DataMerge } from '../../storage/merge/merge';
import { countOld, OldDataSchema, recordsOfOld } from '../../storage/migrations/old-records';
import {
  StoredSettingsSchema,
  WindowPlaceSchema,
  type StoredSettings,
  type WindowPlace,
} from '../../storage/schemas';
import { withConnection } from '../../storage/sql/connection';
import { causeOf, errorCode } from '../../storage/file-errors';
import { FORMAT_1_NAMES } from './format-1-names';

interface OldFile {
  name: string;
  fingerprint: string;
  bytes: Buffer;
  digest: string;
}

export interface Migrated {
  /** Each file that was migrated, with its fingerprint at that time. */
  files: { name: string; fingerprint: string }[];
  settings: StoredSettings;
  place: WindowPlace;
  wasDamaged: boolean;
}

/** Reads one file of format 1. Returns null if it is missing, or if a later format's file has taken its name. */
function readOld(folder: string, name: string): OldFile | null {
  const file = path.join(folder, name);
  const fingerprint = fingerprintOf(file);
  try {
    const bytes = fs.readFileSync(file);
    if (name.endsWith('.json') && (formatOf(parseJson(decodeJsonText(bytes))) ?? 1) > 1) return null;
    return { name, fingerprint, bytes, digest: createHash('sha256').update(bytes).digest('hex') };
  } catch (error) {
    if (errorCode(error) === 'ENOENT') return null;
    throw error;
  }
}

/**
 * Returns each record as text, so that a record that is in both a file and its backup copy can be recognised and
 * checked once.
 */
function recordTexts({ name, bytes }: OldFile): string[] {
  const text = decodeJsonText(bytes);
  if (name.endsWith('.jsonl'))
    return text.split('\n').filter((line) => !/^\s*(\{"format":1\})?\s*$/.test(line));
  const json = parseJson(text);
  return v.is(v.object({ records: v.array(v.unknown()) }), json)
    ? json.records.map((record) => JSON.stringify(record))
    : [text];
}

function recordsIn(files: OldFile[], pair: string): unknown[] {
  const copies = files.filter(({ name }) => name.startsWith(`${pair}.`));
  return [...new Set(copies.flatMap(recordTexts))].map(parseJson);
}

function onlyRecord<T>(files: OldFile[], pair: string, schema: v.GenericSchema<unknown, T>): T {
  const valid = recordsIn(files, pair).find(
    (record) => v.is(v.object({ id: v.literal(pair) }), record) && v.is(schema, record),
  );
  return v.parse(schema, valid ?? {});
}

function keepBytes(folder: string, { name, bytes, digest }: OldFile): void {
  const kept = path.join(folder, 'format-1', name);
  if (!fs.existsSync(kept)) writeFileSync(kept, bytes);
  // The bytes differ if an older release has used the folder again since the first upgrade. Keep both versions.
  else if (!fs.readFileSync(kept).equals(bytes)) writeFileSync(`${kept}.${digest.slice(0, 8)}`, bytes);
}

/**
 * Copies format 1's files into the `format-1` folder, and adds their records in one transaction. A second run changes
 * nothing.
 */
export function migrateFormat1(
  request: { folder: string; database: string; defaultName: string; isInMemory: boolean; now: number },
  onProgress: (share: number) => void,
): Result<Migrated | { waitingFor: Message }, never> {
  const { folder, database, defaultName, isInMemory, now } = request;
  const files: OldFile[] = [];
  for (const name of FORMAT_1_NAMES) {
    try {
      const file = readOld(folder, name);
      if (file) files.push(file);
    } catch (error) {
      return ok({ waitingFor: causeOf(error, name, 'read') });
    }
  }
  if (!isInMemory) for (const file of files) keepBytes(folder, file);

  const { sections } = withConnection(connect(database, 'write'), (db) =>
    db.writing(() => {
      // Skip files that were migrated before. A kill or a sync client can leave one behind, and it must not bring back
      // a player who has been deleted since.
      const fresh = files.filter(
        ({ digest }) => !db.get('SELECT 1 FROM migrated_files WHERE digest = ?', digest),
      );
      for (const { digest } of fresh) db.run('REPLACE INTO migrated_files VALUES (?)', digest);
      const data = v.parse(OldDataSchema, {
        players: recordsIn(fresh, 'players'),
        history: recordsIn(fresh, 'history'),
        abandoned: recordsIn(fresh, 'abandoned-games'),
        openGames: recordsIn(fresh, 'open-games'),
      });
      const [merge, count] = [new DataMerge(db, { now, defaultName }), countOld(data)];
      let taken = 0;
      for (const record of recordsOfOld(data)) {
        merge.take(record);
        onProgress(Math.min(++taken / count, 0.99));
      }
      return merge.finish();
    }),
  );
  return ok({
    files: files.map(({ name, fingerprint }) => ({ name, fingerprint })),
    settings: onlyRecord(files, 'settings', StoredSettingsSchema),
    place: onlyRecord(files, 'window', WindowPlaceSchema),
    wasDamaged: sections.leftOut.lines.some(({ id }) => id !== 'leftOut.deleted'),
  });
}
