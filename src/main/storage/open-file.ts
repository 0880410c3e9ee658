import fs from 'node:fs';
import { message, type Message } from '../../messages/message';
import { backupsIn } from './backups';
import { restoreBackup } from './damaged-files';
import { connect, databaseIn, fingerprintOf, hasBytes } from './database-file';
import type { Connection, Revision } from './sql/connection';

/** Main's connection to the database's file. It notices when the file is written by another, replaced or lost. */
export class OpenFile {
  readonly path: string;
  /** The file's, when it was last looked at. */
  revision: Revision | undefined;
  /** While this is set, the file is left alone and every use of it fails this way. */
  blockedBy: Error | null = null;
  isDamaged = false;
  private connection: Connection | null = null;
  private fingerprint = '';
  private isJustRestored = false;

  constructor(
    readonly folder: string,
    /** Whether anything else in the folder shows that it has had a database. */
    private readonly wasUsed: boolean,
    private readonly onRepair: (notice: Message) => void,
  ) {
    this.path = databaseIn(folder);
  }

  get isExpected(): boolean {
    return this.revision !== undefined || this.wasUsed || backupsIn(this.folder).length > 0;
  }

  /** False if it is not open, or something else has touched the file since. */
  get isCurrent(): boolean {
    return (
      this.connection !== null &&
      (this.connection.isTransaction || fingerprintOf(this.path) === this.fingerprint)
    );
  }

  /** An old connection would go on with a file that has been replaced, or with its memory of one. */
  connected(): Connection {
    if (this.blockedBy) throw this.blockedBy;
    if (this.connection && this.isCurrent) return this.connection;
    this.close();
    this.ensureExists();
    this.fingerprint = fingerprintOf(this.path);
    const db = connect(this.path, 'write');
    [this.connection, this.isJustRestored] = [db, false];
    return db;
  }

  /** Restores a file that is damaged or should be there, or else makes an empty one. */
  ensureExists(): void {
    fs.mkdirSync(this.folder, { recursive: true });
    if (!this.isDamaged && hasBytes(this.path)) return;
    if (this.isDamaged || (this.isExpected && !this.isJustRestored)) {
      const notice = restoreBackup(this.folder);
      [this.revision, this.isDamaged, this.isJustRestored] = [undefined, false, true];
      this.onRepair(notice);
    }
    // SQLite would say only that it cannot open the file, and not why. Nobody holds a lock on a file that is not there.
    if (!fs.existsSync(this.path)) fs.writeFileSync(this.path, '', { flag: 'a' });
  }

  /** Call this inside a transaction. Gives whether anything but this connection has written since the last call. */
  catchUp(db: Connection): boolean {
    const [seen, latest] = [this.revision, db.revision];
    if (seen?.number === latest?.number && seen?.writer === latest?.writer) return false;
    this.revision = latest;
    if (seen && !db.descendsFrom(seen)) this.onRepair(message('repair.replaced'));
    return true;
  }

  /** SQLite opens a read-only file without a word. This finds out, so that the player hears before they play. */
  begin(db: Connection): void {
    db.begin();
    db.run('DELETE FROM revisions WHERE number < 0');
  }

  commit(db: Connection): void {
    db.commit();
    [this.revision, this.fingerprint] = [db.written, fingerprintOf(this.path)];
  }

  close(): void {
    this.connection?.close();
    this.connection = null;
  }
}
