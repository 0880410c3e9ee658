import { createReadStream } from 'node:fs';
import path from 'node:path';
import { buffer } from 'node:stream/consumers';
import type { Guidance, WrittenFormat } from '../../contract/packs';
import type { Separator } from '../../csv/write-csv';
import { MOST_FILE_BYTES_WITH_PICTURES, type Pack } from '../../engine/questions/packs/pack';
import { refuse, unwrap, type Result } from '../../engine/result';
import type { Message } from '../../messages/message';
import type { Contents, Reading } from '../../pack-files/reading';
import { causeOf } from '../storage/file-errors';
import { OnDemandWorker } from '../workers/on-demand-worker';
import type { PackFileJob } from './worker';
import createWorker from './worker?nodeWorker';

/** Reads and writes files of questions. The work is done in a worker, so main never loads the readers. */
export class PackFiles {
  private source: { contents: Contents; title: string } | null = null;
  private readonly worker = new OnDemandWorker<PackFileJob>(() => createWorker({}));

  /** Starts the worker, so that the readers load while the person is still choosing a file. */
  warmUp(): void {
    this.worker.warmUp();
  }

  async readFile(file: string): Promise<Result<Reading, Message>> {
    let bytes: Buffer;
    try {
      // Read at most one byte past the limit, which is enough to refuse a file of any size.
      bytes = await buffer(createReadStream(file, { end: MOST_FILE_BYTES_WITH_PICTURES }));
    } catch (error) {
      return refuse(causeOf(error, file, 'read'));
    }
    return this.read(bytes, path.parse(file).name);
  }

  read(contents: Contents, title: string): Promise<Result<Reading, Message>> {
    this.source = { contents, title };
    return this.readAgain({});
  }

  /** Reads the latest file again, following the person's guidance on its columns, encoding and so on. */
  async readAgain(guidance: Guidance): Promise<Result<Reading, Message>> {
    return this.source
      ? this.worker.ask<Reading>({ ...this.source, guidance })
      : refuse({ id: 'packImport.nothing' });
  }

  forget(): void {
    this.source = null;
  }

  async write(
    pack: Pack,
    format: WrittenFormat,
    separator: Separator,
    pictures: ReadonlyMap<string, Uint8Array>,
  ): Promise<Uint8Array> {
    return unwrap(await this.worker.ask<Uint8Array>({ pack, format, separator, pictures }));
  }
}
