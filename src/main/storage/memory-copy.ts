import { randomUUID } from 'node:crypto';
import fs from 'node:fs';
import { pathToFileURL } from 'node:url';
import { connect, fingerprintOf, hasBytes } from './database-file';
import { migrate } from './migrations/migrate';
import { Connection, withConnection } from './sql/connection';
import { errorCode, isFileFailure } from './file-errors';

/** A complete database in memory, which a worker can open too. Play goes on in it while the file cannot be used. */
export class MemoryCopy {
  readonly location = `file:/${randomUUID()}?vfs=memdb`;
  readonly db = new Connection(this.location);

  private constructor(public source: 'file' | 'backup' | 'nothing') {}

  static empty(): MemoryCopy {
    const copy = new MemoryCopy('nothing');
    migrate(copy.db);
    return copy;
  }

  /**
   * Copies a file into memory, or returns null if it cannot be read. `mayIgnoreLock` must be false while this process
   * holds a lock on the file.
   */
  static of(file: string, source: 'file' | 'backup', mayIgnoreLock = false): MemoryCopy | null {
    const copy = new MemoryCopy(source);
    try {
      if (hasBytes(file) && copy.fillFrom(file, mayIgnoreLock)) {
        migrate(copy.db);
        return copy;
      }
    } catch (error) {
      if (!isFileFailure(error)) throw error;
    }
    copy.db.close();
    return null;
  }

  private fillFrom(file: string, mayIgnoreLock: boolean): boolean {
    const fill = (from: string): void =>
      withConnection(connect(from, 'read'), (db) => db.run('VACUUM INTO ?', this.location));
    try {
      fill(file);
      return true;
    } catch (error) {
      if (errorCode(error) !== 'EBUSY' || !mayIgnoreLock) throw error;
    }
    // A locked file can still be copied safely if its journal is empty and nothing writes to it during the copy.
    const before = fingerprintOf(file);
    if (hasBytes(`${file}-journal`)) return false;
    fill(`${pathToFileURL(fs.realpathSync(file)).href}?immutable=1`);
    return fingerprintOf(file) === before;
  }
}
