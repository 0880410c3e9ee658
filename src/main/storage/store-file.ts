import fs from 'node:fs';
import path from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import Store from 'electron-store';
import * as v from 'valibot';
import { message, type Message } from '../../messages/message';
import { damagedName } from './database-file';
import { decodeJsonText, formatOf, parseJson } from './json-text';
import { STORAGE_VERSION } from './sql/version';
import { causeOf, checkAccess, errorCode, fromNewerRelease, FileError } from './file-errors';

type State = 'unread' | 'missing' | 'valid' | 'damaged' | 'format 1' | 'outdated' | 'newer';

/**
 * A few optional values in an electron-store file. They are held in memory, and a change waits there until `save`
 * succeeds.
 */
export class StoreFile<T extends object> {
  readonly file: string;
  state: State = 'unread';
  private stored: Partial<T> = {};
  private unsaved: Partial<T> = {};
  private suggested: Partial<T> = {};
  private mayBeOverwritten = false;

  constructor(
    folder: string,
    private readonly name: 'settings' | 'scores' | 'window',
    private readonly schema: v.GenericSchema<unknown, Partial<T>>,
    private readonly onRepair: (notice: Message) => void,
    /** What an earlier release's file means by leaving a value out, where that differs from today. */
    private readonly earlierDefaults: Partial<T> = {},
  ) {
    this.file = path.join(folder, `${name}.json`);
    try {
      this.state = this.read();
    } catch {
      // `save` reads the file again, and reports the failure.
    }
  }

  get value(): Partial<T> {
    return { ...this.suggested, ...this.stored, ...this.unsaved };
  }

  get isSaved(): boolean {
    return Object.keys(this.unsaved).length === 0;
  }

  change(change: Partial<T>): void {
    this.unsaved = { ...this.unsaved, ...change };
  }

  /** Gives values to be stored unless the file has its own. They are not the player's work, so losing them is no loss. */
  suggest(values: Partial<T>): void {
    this.suggested = values;
  }

  /** Makes the next `save` read the file again, because another program may have replaced it. */
  forget(): void {
    this.state = 'unread';
  }

  /**
   * Takes over the values of format 1's file of the same name. That file may then be overwritten, since the upgrade
   * kept a copy.
   */
  inherit(values: Partial<T>): void {
    if (this.state !== 'valid' && this.state !== 'outdated')
      this.stored = { ...this.earlierDefaults, ...values };
    this.mayBeOverwritten = true;
  }

  /**
   * Reads the file before writing, so that only the values that were changed here are overwritten. Throws if the file
   * cannot be used.
   */
  save(): void {
    if (this.state === 'valid' && this.isSaved && isDeepStrictEqual(this.stored, this.value)) return;
    this.state = this.read();
    if (this.state === 'newer') throw fromNewerRelease(this.file);
    if (this.state !== 'valid' || !isDeepStrictEqual(this.stored, this.value)) this.write();
    [this.stored, this.unsaved, this.state, this.mayBeOverwritten] = [this.value, {}, 'valid', false];
  }

  private write(): void {
    if (this.state !== 'missing') checkAccess(this.file, 'replace');
    if ((this.state === 'damaged' || this.state === 'format 1') && !this.mayBeOverwritten) {
      fs.renameSync(this.file, damagedName(this.file));
      this.onRepair(message(`repair.${this.name}`));
    }
    // Check the folder first, because electron-store would keep retrying a read-only folder for a second.
    fs.accessSync(path.dirname(this.file), fs.constants.W_OK);
    // Turn off electron-store's own parsing, which throws on a damaged file. `read` has already dealt with that.
    const store = new Store({ cwd: path.dirname(this.file), name: this.name, deserialize: () => ({}) });
    store.store = { format: STORAGE_VERSION, ...this.value };
  }

  private read(): State {
    let json: unknown;
    try {
      json = parseJson(decodeJsonText(fs.readFileSync(this.file)));
    } catch (error) {
      if (['ENOENT', 'ENOTDIR'].includes(errorCode(error))) return 'missing';
      throw new FileError(causeOf(error, this.file, 'read'), errorCode(error));
    }
    const format = formatOf(json);
    if (format === 1) return 'format 1';
    if (format && format > STORAGE_VERSION) return 'newer';
    const parsed = v.safeParse(this.schema, json);
    if (!format || !parsed.success) return 'damaged';
    this.stored = format === STORAGE_VERSION ? parsed.output : { ...this.earlierDefaults, ...parsed.output };
    // Since format 2, only the format number and those defaults have changed. Writing the new number tells an older release to leave the
    // folder alone.
    return format === STORAGE_VERSION ? 'valid' : 'outdated';
  }
}
