import { isDeepStrictEqual } from 'node:util';
import type { Clock } from '../clock';
import { backupsIn } from '../storage/backups';
import { connect } from '../storage/database-file';
import { using, type Revision } from '../storage/sql/connection';
import type { Storage } from '../storage/storage';
import type { Tasks } from './tasks';

/** Soon, since the last run may have been killed before it made one. */
const FIRST_MS = 30_000;
const EVERY_MS = 10 * 60_000;

function backedUpRevision(folder: string): Revision | undefined {
  try {
    const [latest] = backupsIn(folder);
    return latest && using(connect(latest.file, 'read'), (db) => db.revision);
  } catch {
    return undefined;
  }
}

/** Decides when to back up. */
export class BackupKeeper {
  private running: Promise<void> = Promise.resolve();

  constructor(
    private readonly storage: Storage,
    private readonly tasks: Tasks,
    private readonly clock: Clock,
    private readonly onFailure: (error: unknown) => void,
  ) {}

  start(delay = FIRST_MS): void {
    setTimeout(
      () => void this.tasks.idle.then(() => this.backUp()).then(() => this.start(EVERY_MS)),
      delay,
    ).unref();
  }

  /** Whether something has changed since the latest backup. */
  get isDue(): boolean {
    const { database, folder } = this.storage;
    return Boolean(database.revision) && !isDeepStrictEqual(database.revision, backedUpRevision(folder));
  }

  /** Does nothing unless a backup is due. */
  backUp(): Promise<void> {
    this.running = this.running
      .then(async () => {
        if (!this.isDue) return;
        const result = await this.tasks.run('backUp', { folder: this.storage.folder, at: this.clock.now() });
        if (!result.ok) this.onFailure(result.reason.id);
      })
      .catch(this.onFailure);
    return this.running;
  }
}
