import fs from 'node:fs';
import path from 'node:path';
import * as v from 'valibot';
import { andThen, ok, refuse, type Result } from '../../../engine/result';
import { message, type Message } from '../../../messages/message';
import { connect } from '../../storage/database-file';
import { decodeText, formatOf, parseJson } from '../../storage/json-text';
import { StoredSettingsSchema, type StoredSettings } from '../../storage/schemas';
import { using } from '../../storage/sql/connection';
import { keepStars } from '../../storage/sql/knowledge';
import { STORAGE_VERSION } from '../../storage/sql/schema';
import { causeOf } from '../../storage/trouble';
import { mergeRecords, type Merged } from './merge';
import { mergeHosting } from './merge-hosting';
import { mergePacks } from './merge-packs';

const MAX_BYTES = 100 * 1024 * 1024;
const MARK = /"app"\s*:\s*"primetime"/;

const list = v.optional(v.array(v.unknown()), []);
const ExportSchema = v.object({
  app: v.literal('primetime'),
  settings: v.fallback(StoredSettingsSchema, {}),
  players: list,
  openGames: list,
  abandoned: list,
  history: list,
  packs: list,
  stars: list,
  hosted: list,
  prizeLists: list,
  plan: v.optional(v.unknown()),
});
type Export = v.InferOutput<typeof ExportSchema>;

/** Judges a file by its size and its mark, before the slow work of parsing it. */
function readText(source: string, file: string): Result<string, Message> {
  const stats = fs.statSync(source);
  if (stats.size > MAX_BYTES) return refuse(message('import.tooLarge', { file }));
  const bytes = stats.isFile() ? fs.readFileSync(source) : Buffer.alloc(0);
  // Decoding a large binary file would take seconds.
  const text = decodeText(bytes.subarray(0, 1024)).trimStart().startsWith('{') ? decodeText(bytes) : '';
  return MARK.test(text) ? ok(text) : refuse(message('import.notOurs', { file }));
}

function parse(text: string, file: string): Result<Export, Message> {
  const json = parseJson(text);
  if (json === undefined) return refuse(message('import.cutShort', { file }));
  const format = formatOf(json);
  if (format && format > STORAGE_VERSION) return refuse(message('import.fromNewerRelease', { file }));
  const parsed = v.safeParse(ExportSchema, json);
  return format && parsed.success ? ok(parsed.output) : refuse(message('import.notOurs', { file }));
}

function readExport(source: string): Result<Export, Message> {
  const file = path.basename(source);
  try {
    return andThen(readText(source, file), (text) => parse(text, file));
  } catch (error) {
    return refuse(causeOf(error, source, 'read'));
  }
}

/** One transaction. */
export function importData(
  { source, database, defaultName }: { source: string; database: string; defaultName: string },
  onProgress: (share: number) => void,
): Result<Merged & { packs: number; hosted: number; prizeLists: number; settings: StoredSettings }, Message> {
  return andThen(readExport(source), (data) =>
    using(connect(database, 'write'), (db) =>
      db.writing(() => {
        const merged = mergeRecords(db, data, defaultName, onProgress);
        keepStars(db, data.stars);
        const [packs, hosting] = [mergePacks(db, data.packs), mergeHosting(db, data)];
        const leftOut = [merged, packs, hosting].flatMap((part) => part.leftOut);
        return ok({ ...merged, ...packs, ...hosting, leftOut, settings: data.settings });
      }),
    ),
  );
}
