import { createHash } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';
import * as v from 'valibot';
import { message, type Message } from '../../messages/message';
import { STORAGE_VERSION, isFromNewerRelease } from './schemas';
import { decodeText } from './json-text';

/** How a stored file tells the player what happened to it. */
export interface Reporter {
  repaired(notice: Message): void;
  /** The file must not be written to, and so nothing is. */
  forbidWriting(reason: Message): void;
}

export interface Contents<T> {
  state: 'good' | 'missing' | 'damaged';
  /** Every record that is sound, even in a damaged file. */
  records: T[];
}

export const errorCode = (error: unknown): string =>
  error instanceof Error && 'code' in error ? String(error.code) : String(error);

/** One of the two copies of a stored file: the file itself, or its backup. */
export class FileCopy {
  private toKeep: Buffer | null = null;

  constructor(
    readonly file: string,
    private readonly reporter: Reporter,
  ) {}

  /** `split` finds the part of the text that names its format, and its records if it has any shape at all. */
  read<T>(
    schema: v.GenericSchema<unknown, T>,
    split: (text: string) => { header: unknown; items: unknown[] | null },
  ): Contents<T> {
    const name = path.basename(this.file);
    let bytes: Buffer;
    try {
      bytes = fs.readFileSync(this.file);
    } catch (error) {
      const code = errorCode(error);
      if (code !== 'ENOENT' && code !== 'ENOTDIR')
        this.reporter.forbidWriting(message('saving.unreadable', { file: name, code }));
      return { state: 'missing', records: [] };
    }
    const { header, items } = split(decodeText(bytes));
    const records = (items ?? []).flatMap((item) => {
      const parsed = v.safeParse(schema, item);
      return parsed.success ? [parsed.output] : [];
    });
    if (isFromNewerRelease(header)) {
      this.reporter.forbidWriting(message('saving.fromNewerRelease', { file: name }));
      return { state: 'good', records };
    }
    if (v.is(v.object({ format: v.literal(STORAGE_VERSION) }), header) && records.length === items?.length) {
      return { state: 'good', records };
    }
    this.toKeep = bytes;
    return { state: 'damaged', records };
  }

  /** For damage that only shows beside the other copy. */
  markDamaged(): void {
    this.toKeep ??= fs.readFileSync(this.file);
  }

  /** Call before replacing the file. The name comes from the bytes, so trying again makes no second copy. */
  keepDamagedBytes(): void {
    if (!this.toKeep) return;
    const digest = createHash('sha256').update(this.toKeep).digest('hex').slice(0, 8);
    fs.writeFileSync(`${this.file}.damaged-${digest}`, this.toKeep, { flush: true });
    this.toKeep = null;
  }
}

export function repairMessage(copy: FileCopy, main: Contents<unknown>, backup: Contents<unknown>): Message {
  const file = path.basename(copy.file);
  if (main.state === 'good') return message('repair.backup', { file });
  return message(backup.state === 'good' ? `repair.${main.state}` : `repair.${main.state}.noBackup`, {
    file,
  });
}
