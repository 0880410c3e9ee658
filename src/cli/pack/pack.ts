// `primetime pack` reads a file of questions with the same readers as the app (src/pack-files), lists what it found,
// and can write the questions as a sheet. It cannot ask the user questions as the app does. If it is unclear how the
// right answers are marked, it stops and suggests values for `--key`.
import { createReadStream } from 'node:fs';
import path from 'node:path';
import { buffer } from 'node:stream/consumers';
import type { Command } from 'commander';
import { MOST_FILE_BYTES_WITH_PICTURES } from '../../engine/questions/packs/pack';
import type { Message } from '../../messages/message';
import { english } from '../../messages/words';
import { finishedPartOf } from '../../pack-files/finished';
import { readPack } from '../../pack-files/read-pack';
import type { KeyKind } from '../../pack-files/reading';
import { fileErrorReason } from '../file-error';
import { toJson } from '../json';
import { printable } from '../printable';
import { EXIT, print } from '../terminal';
import { formatToWrite, savePack } from './out-file';
import { asJson, describe, hintsFor } from './report';

export interface PackFlags {
  key?: KeyKind;
  encoding?: string;
  out?: string;
  json?: boolean;
}

const warn = (reason: Message): void => console.error(printable(english.say(reason)));

function fail(reason: Message): void {
  warn(reason);
  process.exitCode = EXIT.failure;
}

export async function showPack(file: string, flags: PackFlags, command: Command): Promise<void> {
  const { key, encoding, out, json } = flags;
  const usageError = (text: string): never => command.error(`error: ${printable(text)}`);
  // `end` is inclusive, so this reads at most one byte over the limit. That is enough to refuse a larger file.
  const bytes = await buffer(createReadStream(file, { end: MOST_FILE_BYTES_WITH_PICTURES })).catch(
    (error: unknown) => usageError(`cannot read '${file}': ${fileErrorReason(error)}.`),
  );
  const format = out === undefined ? undefined : formatToWrite(out, file);
  if (format && !format.ok) return usageError(format.reason);
  if (encoding !== undefined && !(await import('iconv-lite')).default.encodingExists(encoding))
    return usageError(`'${flags.encoding}' is not an encoding. Try one such as windows-1250, big5 or utf-8.`);

  const read = await readPack(bytes, path.parse(file).name, { key, encoding });
  if (!read.ok) return fail(read.reason);
  const reading = { ...read.value, ...finishedPartOf(read.value) };
  for (const doubt of reading.doubts) {
    if (doubt.about === 'key') {
      console.error([english.say(doubt.reason), ...hintsFor(doubt)].map(printable).join('\n'));
      process.exitCode = EXIT.usageError;
      return;
    }
    warn(doubt.reason);
  }

  const isEmpty = reading.pack.questions.length === 0;
  // Write the file before printing the list. If the output is piped to a program that closes early, the command ends.
  if (out !== undefined && format && !isEmpty) {
    const saved = await savePack(reading.pack, out, format.value, reading.pictures);
    if (!saved.ok) return usageError(saved.reason);
    console.error(`Wrote ${printable(out)}`);
    if (format.value === 'csv' && reading.pack.questions.some(({ picture }) => picture))
      console.error(
        'A CSV cannot hold pictures, so their questions are marked as needing one. An .xlsx keeps them.',
      );
  }
  print(json ? toJson(asJson(reading)) : describe(reading));
  if (isEmpty) fail({ id: reading.skipped.length > 0 ? 'packFile.noneUsable' : 'packFile.noQuestions' });
}
