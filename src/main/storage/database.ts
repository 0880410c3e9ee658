// The database as the rest of main sees it. It is always usable, in one of two modes.
//
// Normally an action reads and writes the file, in one transaction. If the file fails, play goes on in a complete copy
// in memory, and each action's changes are also put in a queue. `save` applies the queue to the file once the file
// works again. Only a failure of the file changes the mode. Any other error is a bug: the action is rolled back, and
// the error is thrown to the caller.
import { setTimeout as pause } from 'node:timers/promises';
import type { Message } from '../../messages/message';
import type { Clock } from '../clock';
import { backupsIn } from './backups';
import { hasBytes } from './database-file';
import { MemoryCopy } from './memory-copy';
import type { OpenFile } from './open-file';
import type { Connection } from './sql/connection';
import { errorCode, isFileFailure } from './file-errors';

/**
 * How long an action waits for a lock. Another computer that is only saving a move releases its lock sooner than this.
 */
const LOCK_WAIT_MS = 1000;
const POLL_MS = 5;

/**
 * A change to the database. It may be run again on the file much later, when the data is different. So it must state
 * what happened, and work out the rest from what it finds.
 */
export type Change = (db: Connection, now: number) => void;
type DatedChange = (db: Connection) => void;

interface Listeners {
  /** Called when a queued action has failed on the file, and has been dropped. */
  onDropped(error: unknown): void;
  onUnreadable(item: Message): void;
}

export class Database {
  /** A counter that goes up whenever the stored data changes other than through `write`. */
  generation = 0;
  /** While one of our own jobs is running, it may hold the lock, so actions wait for a lock without a time limit. */
  isJobRunning = false;
  /** Resolves once every action that has begun is over. */
  settled: Promise<unknown> = Promise.resolve();
  memory: MemoryCopy | null = null;
  private queue: DatedChange[][] = [];
  /** The changes of the action that is under way. */
  private action: DatedChange[] | null = null;

  constructor(
    readonly file: OpenFile,
    private readonly clock: Clock,
    private readonly listeners: Listeners,
  ) {}

  get isSaved(): boolean {
    return this.queue.length === 0 && !this.action?.length;
  }

  get isOnFile(): boolean {
    return this.memory === null;
  }

  /** Whether there may be stored work that cannot be read just now. */
  get lacksHistory(): boolean {
    return (
      this.memory !== null &&
      this.memory.source !== 'file' &&
      (this.file.isExpected || hasBytes(this.file.path))
    );
  }

  read<T>(query: (db: Connection) => T): T {
    if (this.action) return this.attempt(query);
    return this.attempt((db) =>
      db.reading(() => {
        this.catchUp(db);
        return query(db);
      }),
    );
  }

  /** Makes a change as part of the current action. If no action is under way, the change is an action by itself. */
  write(change: Change): void {
    const { action } = this;
    if (!action) return this.actNow(() => this.write(change));
    const now = this.clock.now();
    const dated = (db: Connection): void => change(db, now);
    this.attempt(dated);
    action.push(dated);
  }

  /**
   * Runs an action in one transaction, and waits for a brief lock without blocking the thread. If `work` is
   * asynchronous, only its part before the first `await` is in the transaction.
   */
  async act<T>(work: () => T): Promise<Awaited<T>> {
    const acted = this.settled.then(async () => {
      for (let ms = 0; !this.attemptUnlessLocked((db) => this.begin(db), ms); ms += POLL_MS)
        await pause(POLL_MS);
      // The result is wrapped in an object, so that the next action does not wait for an asynchronous result.
      const outcome = { result: this.orRollBack(work) };
      for (let ms = 0; !this.attemptUnlessLocked((db) => this.commit(db), ms); ms += POLL_MS)
        await pause(POLL_MS);
      return outcome;
    });
    this.settled = acted.catch(() => {});
    const { result } = await acted;
    return await result;
  }

  /** Runs an action that cannot wait. If the file is locked, the action goes to the queue at once. */
  actNow<T>(work: () => T): T {
    if (this.action) return work();
    this.attempt((db) => this.begin(db));
    const result = this.orRollBack(work);
    this.attempt((db) => this.commit(db));
    return result;
  }

  /**
   * Checks the file if something else has changed it. In memory mode, applies the queue and returns to the file. Throws
   * if the file still cannot be used.
   */
  save(): void {
    if (this.action) return;
    if (!this.memory && !this.file.isCurrent) this.actNow(() => {});
    if (!this.memory) return;
    try {
      this.applyQueueToFile();
    } catch (error) {
      if (!isFileFailure(error)) throw error;
      const wasDamaged = this.file.isDamaged;
      this.noteFailure(error);
      // Damage has just been found, so try once more. Opening the file again restores a backup.
      if (this.file.isDamaged && !wasDamaged) return this.applyQueueToFile();
      const better = this.memory.source === 'file' ? null : this.copyOfFile();
      if (better) this.switchToMemory(better);
      throw error;
    }
  }

  /** Closes the file. It is opened again when it is next needed. */
  close(): void {
    if (!this.action) this.file.close();
  }

  /** Continues in a copy in memory, and applies every unsaved change to it. */
  switchToMemory(copy: MemoryCopy): void {
    this.memory?.db.close();
    this.memory = copy;
    this.generation++;
    // A change that fails on the copy may still work on the file, so it stays in the queue.
    copy.db.writing(() => this.applyQueue(copy.db, () => {}));
    if (!this.action) return;
    copy.db.begin();
    for (const change of this.action) change(copy.db);
  }

  private begin(db: Connection): void {
    this.file.begin(db);
    this.catchUp(db);
    this.action = [];
  }

  private commit(db: Connection): void {
    const changes = this.action ?? [];
    // Roll back if nothing changed, because even an empty commit would wait for a backup to finish reading.
    if (changes.length === 0) db.rollBack();
    else if (!this.memory) this.file.commit(db);
    else {
      db.commit();
      this.queue.push(changes);
    }
    this.action = null;
  }

  private orRollBack<T>(work: () => T): T {
    try {
      return work();
    } catch (error) {
      this.action = null;
      this.attempt((db) => db.rollBack());
      throw error;
    }
  }

  private catchUp(db: Connection): void {
    if (db !== this.memory?.db && this.file.catchUp(db)) this.generation++;
  }

  private get connection(): Connection {
    const db = this.memory?.db ?? this.file.connected();
    db.onUnreadable = (item) => this.listeners.onUnreadable(item);
    return db;
  }

  private attempt<T>(operation: (db: Connection) => T): T {
    try {
      return operation(this.connection);
    } catch (error) {
      return this.retryInMemory(operation, error);
    }
  }

  /** Like `attempt`, but returns false if the operation met a lock that is still worth waiting for. */
  private attemptUnlessLocked(operation: (db: Connection) => void, waitedMs: number): boolean {
    try {
      operation(this.connection);
    } catch (error) {
      if (errorCode(error) === 'EBUSY' && (waitedMs < LOCK_WAIT_MS || this.isJobRunning)) return false;
      this.retryInMemory(operation, error);
    }
    return true;
  }

  /**
   * After a failure of the file, switches to a copy in memory and runs the operation there. Any other error is thrown
   * again.
   */
  private retryInMemory<T>(operation: (db: Connection) => T, error: unknown): T {
    if (this.memory || !isFileFailure(error)) throw error;
    this.noteFailure(error);
    let copy = this.copyOfFile();
    for (const { file } of copy ? [] : backupsIn(this.file.folder)) copy ??= MemoryCopy.of(file, 'backup');
    this.switchToMemory(copy ?? MemoryCopy.empty());
    return operation(this.connection);
  }

  private noteFailure(error: unknown): void {
    this.file.close();
    this.file.isDamaged ||= errorCode(error) === 'damaged';
  }

  private copyOfFile(): MemoryCopy | null {
    return this.file.isDamaged ? null : MemoryCopy.of(this.file.path, 'file', !this.isJobRunning);
  }

  /**
   * Applies each queued action. One that fails for a reason other than the file is undone, and the others still go
   * ahead.
   */
  private applyQueue(db: Connection, onFailure: (error: unknown) => void): void {
    for (const changes of this.queue) {
      try {
        db.underSavepoint(() => changes.forEach((change) => change(db)));
      } catch (error) {
        if (isFileFailure(error)) throw error;
        onFailure(error);
      }
    }
  }

  private applyQueueToFile(): void {
    const [db, dropped] = [this.file.connected(), [] as unknown[]];
    try {
      this.file.begin(db);
      this.catchUp(db);
      this.applyQueue(db, (error) => dropped.push(error));
      if (this.queue.length > 0) this.file.commit(db);
    } finally {
      db.rollBack();
    }
    this.memory?.db.close();
    [this.memory, this.queue] = [null, []];
    this.generation++;
    for (const error of dropped) this.listeners.onDropped(error);
  }
}
