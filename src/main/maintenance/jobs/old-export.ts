import fs from 'node:fs';
import path from 'node:path';
import * as v from 'valibot';
import { message } from '../../../messages/message';
import { decodeJsonText, formatOf, parseJson } from '../../storage/json-text';
import { countOld, OldDataSchema, recordsOfOld } from '../../storage/migrations/old-records';
import { STORAGE_VERSION } from '../../storage/sql/version';
import { FileError } from '../../storage/file-errors';
import type { MergeSource } from './merge-source';

/** JavaScript's longest string is only a little longer than this, so no release can have written a larger export. */
const MOST_BYTES = 500 * 2 ** 20;
const MARK = /"app"\s*:\s*"primetime"/;

const OldExportSchema = v.object({
  ...OldDataSchema.entries,
  app: v.literal('primetime'),
  settings: v.optional(v.unknown()),
});

/** Opens an export of format 1 or 2, which is one JSON object. */
export function openOldExport(source: string): MergeSource {
  const refusal = (id: 'tooLarge' | 'notOurs' | 'cutShort' | 'fromNewerRelease'): FileError =>
    new FileError(message(`import.${id}`, { file: path.basename(source) }));
  if (fs.statSync(source).size > MOST_BYTES) throw refusal('tooLarge');
  const text = decodeJsonText(fs.readFileSync(source));
  if (!MARK.test(text)) throw refusal('notOurs');
  const json = parseJson(text);
  if (json === undefined) throw refusal('cutShort');
  const [format, parsed] = [formatOf(json), v.safeParse(OldExportSchema, json)];
  if (format && format > STORAGE_VERSION) throw refusal('fromNewerRelease');
  if (!format || !parsed.success) throw refusal('notOurs');
  return {
    count: countOld(parsed.output),
    settings: parsed.output.settings,
    records: recordsOfOld(parsed.output),
  };
}
