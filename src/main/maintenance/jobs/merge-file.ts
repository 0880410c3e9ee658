import fs from 'node:fs';
import path from 'node:path';
import * as v from 'valibot';
import type { MergeReport } from '../../../contract/data';
import { ok, refuse, type Result } from '../../../engine/result';
import { message, type Message } from '../../../messages/message';
import { findPictures } from '../../../picture-files/find-pictures';
import { connect } from '../../storage/database-file';
import { decodeJsonText } from '../../storage/json-text';
import { DataMerge, type MergeOptions } from '../../storage/merge/merge';
import { StoredSettingsSchema, type StoredSettings } from '../../storage/schemas';
import { addMergedRevisions } from '../../storage/sql/revisions';
import { causeOf, FileError } from '../../storage/file-errors';
import { openDatabase } from './database-source';
import { openExport } from './export-file';
import { mergePictures } from './merge-pictures';
import { openOldExport } from './old-export';
import type { MergeSource } from './merge-source';

const HEAD_BYTES = 1024;
/** A large merge needs a large cache. Otherwise SQLite writes the same pages to disk many times. */
const CACHE_KILOBYTES = 64 * 1024;

const SETTING_LABELS = {
  volume: 'settings.volume',
  musicVolume: 'settings.music',
  muted: 'frame.mute',
  readAloud: 'settings.readAloud',
  pace: 'settings.pace',
  reducedMotion: 'settings.reduceMotion',
  language: 'settings.language',
  money: 'settings.moneySign',
  moneySign: 'settings.moneySign',
  regionMoney: 'settings.moneySign',
  playerId: 'players.title',
} as const satisfies Record<keyof StoredSettings, string>;

export interface MergeRequest extends MergeOptions {
  source: string;
  database: string;
  /** If the source is our own damaged database, this is a backup whose schema can replace a damaged one. */
  schemaBackup?: string;
}

function headOf(file: string): string {
  const [head, descriptor] = [Buffer.alloc(HEAD_BYTES), fs.openSync(file, 'r')];
  fs.readSync(descriptor, head);
  fs.closeSync(descriptor);
  return decodeJsonText(head);
}

/**
 * Recognises a file by its first bytes, before any slow work. A damaged database may be recognisable only by its name.
 */
async function openSource({ source, schemaBackup }: MergeRequest): Promise<MergeSource> {
  const head = fs.statSync(source).isFile() ? headOf(source) : '';
  if (head.startsWith('PK')) return openExport(source);
  if (head.startsWith('SQLite format 3') || /\.db\.damaged-/.test(path.basename(source)))
    return openDatabase(source, schemaBackup);
  if (head.trimStart().startsWith('{')) return openOldExport(source);
  throw new FileError(message('import.notOurs', { file: path.basename(source) }));
}

/** Checks each imported setting separately, so that one bad setting does not lose the others. */
function validSettings(found: unknown, merge: DataMerge): StoredSettings {
  const given = new Map(Object.entries(typeof found === 'object' ? (found ?? {}) : {}));
  const valid = Object.entries(SETTING_LABELS).filter(([name, id]) => {
    const isValid = v.is(StoredSettingsSchema, { [name]: given.get(name) as unknown });
    if (!isValid)
      merge.leaveOut(message('leftOut.damaged', { item: message('item.setting', { name: message(id) }) }));
    return isValid && given.has(name);
  });
  const settings = v.parse(
    StoredSettingsSchema,
    Object.fromEntries(valid.map(([name]) => [name, given.get(name) as unknown])),
  );
  return settings.playerId ? { ...settings, playerId: merge.playerIdFor(settings.playerId) } : settings;
}

/** Merges any file that Primetime has written, in one transaction. */
export async function mergeFile(
  request: MergeRequest,
  onProgress: (share: number) => void,
): Promise<Result<{ report: MergeReport; settings: StoredSettings }, Message>> {
  let source: MergeSource;
  try {
    source = await openSource(request);
  } catch (error) {
    return refuse(causeOf(error, request.source, 'read'));
  }
  let db;
  try {
    db = connect(request.database, 'write');
    db.exec(`PRAGMA cache_size = -${CACHE_KILOBYTES}`);
    db.begin();
    const merge = new DataMerge(db, request);
    for (const loss of source.lost ?? []) merge.leaveOut(loss);
    const named = new Map<string, string>();
    let taken = 0;
    for await (const record of source.records) {
      merge.take(record);
      findPictures(record.record, named);
      onProgress(Math.min(++taken / source.count, 0.99));
    }
    const settings = validSettings(source.settings, merge);
    const pictures = await mergePictures(named, source, merge, path.dirname(request.database));
    const report = merge.finish(pictures);
    addMergedRevisions(db, source.revisions ?? []);
    if (!request.isPreview) db.commit();
    return ok({ report, settings });
  } finally {
    // Closing rolls back a preview, or a merge that failed.
    db?.close();
    source.close?.();
  }
}
