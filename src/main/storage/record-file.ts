import fs from 'node:fs';
import path from 'node:path';
import Store from 'electron-store';
import * as v from 'valibot';
import { FileCopy, repairMessage, type Contents, type Reporter } from './file-copy';
import { STORAGE_VERSION } from './schemas';
import { parseJson } from './json-text';

const HasRecords = v.object({ records: v.array(v.unknown()) });

/** A small set of records, held in memory and saved whole through electron-store, with a backup. */
export class RecordFile<T extends { id: string }> {
  /** `whole`: read as it was saved. `restored`: from the backup. `partial`: neither copy was whole. */
  readonly origin: 'whole' | 'restored' | 'partial';
  private readonly records = new Map<string, T>();
  private readonly copies: [FileCopy, FileCopy];
  private pending: 'nothing' | 'repair' | 'change' = 'nothing';

  constructor(folder: string, name: string, schema: v.GenericSchema<unknown, T>, reporter: Reporter) {
    const copy = (suffix: string): FileCopy =>
      new FileCopy(path.join(folder, `${name}${suffix}.json`), reporter);
    const read = (file: FileCopy): Contents<T> =>
      file.read(schema, (text) => {
        const header = parseJson(text);
        return { header, items: v.is(HasRecords, header) ? header.records : null };
      });
    this.copies = [copy(''), copy('.backup')];
    const [main, backup] = [read(this.copies[0]), read(this.copies[1])];

    this.origin = main.state === 'good' ? 'whole' : backup.state === 'good' ? 'restored' : 'partial';
    const sources = this.origin === 'whole' ? [main] : [backup, main];
    for (const record of sources.flatMap(({ records }) => records)) this.records.set(record.id, record);

    if (main.state === 'damaged' || backup.state === 'damaged' || this.origin === 'restored') {
      reporter.repaired(repairMessage(this.copies[0], main, backup));
      this.pending = 'repair';
    } else if (main.state === 'good' && JSON.stringify(main) !== JSON.stringify(backup)) {
      this.pending = 'repair';
    }
  }

  get isSaved(): boolean {
    return this.pending === 'nothing';
  }

  /** The least recently changed first. */
  all(): T[] {
    return [...this.records.values()];
  }

  get(id: string): T | undefined {
    return this.records.get(id);
  }

  put(record: T): void {
    this.records.delete(record.id);
    this.records.set(record.id, record);
    this.pending = 'change';
  }

  delete(id: string): void {
    if (this.records.delete(id)) this.pending = 'change';
  }

  save(): void {
    if (this.isSaved) return;
    // An empty stand-in for lost data must not pass for a good copy.
    const nothingRecovered =
      this.pending === 'repair' && this.origin === 'partial' && this.records.size === 0;
    for (const copy of this.copies) {
      copy.keepDamagedBytes();
      if (nothingRecovered) fs.rmSync(copy.file, { force: true });
      else this.write(copy.file);
    }
    this.pending = 'nothing';
  }

  private write(file: string): void {
    const { dir, name } = path.parse(file);
    // The store's own reading throws on a damaged file, and ours has already dealt with that.
    new Store({ cwd: dir, name, deserialize: () => ({}) }).store = {
      format: STORAGE_VERSION,
      records: this.all(),
    };
  }
}
