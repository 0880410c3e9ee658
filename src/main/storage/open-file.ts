import fs from 'node:fs';
import { message, type Message } from '../../messages/message';
import { backupsIn } from './backups';
import { restoreBackup } from './damaged-files';
import { connect, databaseIn, fingerprintOf, hasBytes } from './database-file';
import type { Connection, Revision } from './sql/connection';

/**
 * Main's connection to the database's file. It notices when another program writes to the file, replaces it or removes
 * it.
 */
export class OpenFile {
  readonly path: string;
  /** The file's revision when it was last checked. */
  revision: Revision | undefined;
  /** While this is set, the file is left alone, and every attempt to use it throws this error. */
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

  /** Whether the connection is open, and nothing else has touched the file since this connection last did. */
  get isCurrent(): boolean {
    return (
      this.connection !== null &&
      (this.connection.isTransaction || fingerprintOf(this.path) === this.fingerprint)
    );
  }

  /**
   * Returns the connection, reopening it if the file has changed. An old connection would keep using a replaced file,
   * or cached pages.
   */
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

  /**
   * Restores the file from a backup if it is damaged, or is missing but should exist. On a new install, makes an empty
   * file.
   */
  ensureExists(): void {
    fs.mkdirSync(this.folder, { recursive: true });
    if (!this.isDamaged && hasBytes(this.path)) return;
    if (this.isDamaged || (this.isExpected && !this.isJustRestored)) {
      const notice = restoreBackup(this.folder);
      [this.revision, this.isDamaged, this.isJustRestored] = [undefined, false, true];
      this.onRepair(notice);
    }
    // Make the file with Node, whose errors give the cause, unlike SQLite's. This cannot drop a lock, as the file does
    // not exist yet.
    if (!fs.existsSync(this.path)) fs.writeFileSync(this.path, '', { flag: 'a' });
  }

  /**
   * Returns whether anything but this connection has written since the last call. Call it inside a transaction, so that
   * nothing can write between the check and the work.
   */
  catchUp(db: Connection): boolean {
    const [seen, latest] = [this.revision, db.revision];
    if (seen?.number === latest?.number && seen?.writer === latest?.writer) return false;
    this.revision = latest;
    if (seen && !db.descendsFrom(seen)) this.onRepair(message('repair.replaced'));
    return true;
  }

  /**
   * Begins a transaction with a write that changes nothing. SQLite opens a read-only file with no error, and this write
   * reveals it, so that the player is told before they play.
   */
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
