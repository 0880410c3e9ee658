// Writes and reads the export format. An export is a zip that holds `primetime.jsonl`. The first line describes the
// export, and each later line is one record. The pictures follow, in the folder `media`. Both directions stream, so an export of any size takes little memory.
import { randomUUID } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';
import { createInterface } from 'node:readline';
import { Readable } from 'node:stream';
import { buffer } from 'node:stream/consumers';
import { pipeline } from 'node:stream/promises';
import { promisify } from 'node:util';
import { crc32 } from 'node:zlib';
import * as v from 'valibot';
import yauzl from 'yauzl';
import yazl from 'yazl';
import { MOST_PICTURE_BYTES } from '../../../engine/questions/picture';
import { message } from '../../../messages/message';
import { MEDIA_NAME } from '../../media/picture-folder';
import { formatOf, parseJson } from '../../storage/json-text';
import type { RawRecord } from '../../storage/kinds/stored-kind';
import { STORAGE_VERSION } from '../../storage/sql/version';
import { FileError } from '../../storage/file-errors';
import type { MergeSource } from './merge-source';

const RECORDS = 'primetime.jsonl';
/** Lines go to the compressor in batches of about this many characters. */
const BATCH_LENGTH = 2 ** 16;

const HeaderSchema = v.object({
  app: v.literal('primetime'),
  count: v.fallback(v.number(), 1),
  settings: v.optional(v.unknown()),
});
const LineSchema = v.object({ kind: v.string(), record: v.unknown() });

function* batchesOf(header: object, records: Iterable<RawRecord>): Generator<Buffer> {
  let batch = `${JSON.stringify(header)}\n`;
  for (const { kind, record } of records) {
    batch += `${JSON.stringify({ kind, record })}\n`;
    if (batch.length < BATCH_LENGTH) continue;
    yield Buffer.from(batch);
    batch = '';
  }
  yield Buffer.from(batch);
}

/**
 * Writes an export. An existing file of that name is replaced only after the new one is complete. `pictures` yields
 * paths, and is read only after the last record.
 */
export async function writeExport(
  target: string,
  about: Pick<MergeSource, 'count' | 'settings'>,
  records: Iterable<RawRecord>,
  pictures: Iterable<string>,
): Promise<void> {
  const unfinished = `${target}.${randomUUID().slice(0, 8)}.part`;
  const [zip, file] = [
    new yazl.ZipFile(),
    fs.createWriteStream(unfinished, { fd: fs.openSync(unfinished, 'wx'), flush: true }),
  ];
  const lines = Readable.from(batchesOf({ app: 'primetime', format: STORAGE_VERSION, ...about }, records));
  lines.on('error', (error) => file.destroy(error));
  zip.on('error', (error: Error) => file.destroy(error));
  lines.on('end', () => {
    // A PNG or a JPEG is compressed already.
    for (const picture of pictures)
      zip.addFile(picture, `${MEDIA_NAME}/${path.basename(picture)}`, { compress: false });
    zip.end();
  });
  zip.addReadStream(lines, RECORDS);
  try {
    await pipeline(zip.outputStream, file);
    fs.renameSync(unfinished, target);
  } finally {
    lines.destroy();
    fs.rmSync(unfinished, { force: true });
  }
}

/**
 * Lists the files in the zip by name alone. They may be inside a folder, if somebody unpacked the export and zipped it
 * again.
 */
const entriesOf = (zip: yauzl.ZipFile): Promise<Map<string, yauzl.Entry>> =>
  new Promise((resolve, reject) => {
    const entries = new Map<string, yauzl.Entry>();
    zip.on('entry', (entry: yauzl.Entry) => {
      const name = path.posix.basename(entry.fileName);
      if (!entries.has(name)) entries.set(name, entry);
      zip.readEntry();
    });
    zip.on('end', () => resolve(entries)).on('error', reject);
    zip.readEntry();
  });

const streamOf = (zip: yauzl.ZipFile, entry: yauzl.Entry): Promise<Readable> =>
  promisify<yauzl.Entry, Readable>(zip.openReadStream.bind(zip))(entry);

/** Returns null for a picture that is missing, too large or cannot be unpacked. yauzl holds a file to its stated size. */
async function pictureIn(zip: yauzl.ZipFile, entry: yauzl.Entry | undefined): Promise<Buffer | null> {
  if (!entry || entry.uncompressedSize > MOST_PICTURE_BYTES) return null;
  return streamOf(zip, entry)
    .then(buffer)
    .catch(() => null);
}

/** Yields the lines of a file in the zip. After the last line, it throws if the file's checksum is wrong. */
async function* linesOf(zip: yauzl.ZipFile, entry: yauzl.Entry, damaged: FileError): AsyncGenerator<string> {
  let checksum = 0;
  try {
    const input = await streamOf(zip, entry);
    input.on('data', (bytes: Buffer) => (checksum = crc32(bytes, checksum)));
    for await (const line of createInterface({ input, crlfDelay: Infinity })) if (line.trim()) yield line;
  } catch {
    throw damaged;
  }
  if (checksum !== entry.crc32) throw damaged;
}

async function* recordsOf(lines: AsyncIterable<string>): AsyncGenerator<RawRecord> {
  for await (const line of lines) {
    const json = parseJson(line);
    yield v.is(LineSchema, json) ? json : { kind: '', record: null };
  }
}

export async function openExport(source: string): Promise<MergeSource> {
  const file = path.basename(source);
  const [damaged, notOurs] = [
    new FileError(message('import.cutShort', { file })),
    new FileError(message('import.notOurs', { file })),
  ];
  const open = promisify<string, yauzl.Options, yauzl.ZipFile>(yauzl.open);
  const zip = await open(source, { lazyEntries: true, autoClose: false }).catch(() =>
    Promise.reject(damaged),
  );
  try {
    const entries = await entriesOf(zip).catch(() => Promise.reject(damaged));
    const entry = entries.get(RECORDS);
    if (!entry) throw notOurs;
    const lines = linesOf(zip, entry, damaged);
    const header = parseJson(String((await lines.next()).value).trim());
    if ((formatOf(header) ?? 0) > STORAGE_VERSION)
      throw new FileError(message('import.fromNewerRelease', { file }));
    const about = v.safeParse(HeaderSchema, header);
    if (!about.success) throw damaged;
    return {
      ...about.output,
      records: recordsOf(lines),
      picture: (name) => pictureIn(zip, entries.get(name)),
      close: () => zip.close(),
    };
  } catch (error) {
    zip.close();
    throw error;
  }
}
