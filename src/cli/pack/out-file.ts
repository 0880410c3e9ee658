import { existsSync, statSync } from 'node:fs';
import { writeFile } from 'node:fs/promises';
import path from 'node:path';
import type { Pack } from '../../engine/questions/packs/pack';
import { ok, refuse, type Result } from '../../engine/result';
import { WRITTEN_FORMATS, type Reading, type WrittenFormat } from '../../pack-files/reading';
import { writePack } from '../../pack-files/write-pack';
import { fileErrorReason } from '../file-error';

/** Compares the files' inodes and not their paths, because a link or another spelling may name the same file. */
function isSameFile(one: string, other: string): boolean {
  const identityOf = (file: string): string => {
    const { dev, ino } = statSync(file, { bigint: true });
    return `${dev} ${ino}`;
  };
  return existsSync(one) && identityOf(one) === identityOf(other);
}

export function formatToWrite(out: string, input: string): Result<WrittenFormat> {
  const format = WRITTEN_FORMATS.find((each) => path.extname(out).toLowerCase() === `.${each}`);
  if (!format) return refuse(`--out takes a name that ends in .xlsx or .csv, and '${out}' does not.`);
  if (isSameFile(out, input))
    return refuse(`--out names the file that is being read, '${input}'. Choose another name.`);
  return ok(format);
}

export async function savePack(
  pack: Pack,
  out: string,
  format: WrittenFormat,
  pictures: Reading['pictures'],
): Promise<Result<null>> {
  const bytes = await writePack(pack, format, undefined, pictures);
  try {
    await writeFile(out, bytes);
    return ok(null);
  } catch (error) {
    return refuse(`cannot write '${out}': ${fileErrorReason(error)}.`);
  }
}
