import fs from 'node:fs';
import { isDeepStrictEqual } from 'node:util';
import type { BackupSummary } from '../../contract/data';
import { dateAt } from '../../messages/figures';
import { message } from '../../messages/message';
import { mediaFolder } from '../media/picture-folder';
import { backupsIn, contentsOf, hasMissingWork, revisionOf, type Backup } from '../storage/backups';
import type { Revision } from '../storage/sql/connection';
import { addMergedRevisions } from '../storage/sql/revisions';
import type { MaintenanceParts } from './parts';
import type { RecentlyDeleted } from './recently-deleted';
import { salvage } from './salvage';

/**
 * The first backup comes soon, because the last run may have been killed before it made one. A failed backup is tried
 * again once after the same delay.
 */
const FIRST_MS = 30_000;
const EVERY_MS = 10 * 60_000;
const FAILURES_FOR_A_NOTICE = 2;

/** Decides when to back up, and when to remove unused pictures. It also looks for work that the database lacks but a backup or a damaged file still has. */
export class BackupManager {
  private running: Promise<void> = Promise.resolve();
  private failures = 0;
  /** The database's revision at the last search for unused pictures. An idle app does not search again. */
  private searchedRevision: Revision | undefined;

  constructor(
    private readonly parts: MaintenanceParts,
    private readonly recentlyDeleted: RecentlyDeleted,
    private readonly onFailure: (error: unknown) => void,
  ) {
    parts.storage.onReplaced = () => void this.lookForLostWork();
  }

  start(delay = FIRST_MS): void {
    const round = async (): Promise<void> => {
      await this.lookForLostWork(false);
      await this.backUp();
      const { revision } = this.parts.storage.database.file;
      if (!isDeepStrictEqual(revision, this.searchedRevision)) await this.removeUnusedPictures();
      this.searchedRevision = revision;
      this.start(this.failures > 0 && this.failures < FAILURES_FOR_A_NOTICE ? FIRST_MS : EVERY_MS);
    };
    setTimeout(() => void round(), delay).unref();
  }

  /** Whether the database has changed since the latest backup. */
  get isDue(): boolean {
    const { database, folder } = this.parts.storage;
    const [latest] = backupsIn(folder);
    return (
      Boolean(database.file.revision) &&
      !isDeepStrictEqual(database.file.revision, latest && revisionOf(latest))
    );
  }

  /** A summary of each backup, with the latest first. */
  get list(): BackupSummary[] {
    const missing = this.withMissingWork.map(({ number }) => number);
    return backupsIn(this.parts.storage.folder).map((backup) => ({
      number: backup.number,
      madeAt: backup.madeAt,
      holds: contentsOf(backup),
      hasMissingWork: missing.includes(backup.number),
    }));
  }

  find(number: number): Backup | undefined {
    return backupsIn(this.parts.storage.folder).find((backup) => backup.number === number);
  }

  /**
   * Records that the person does not want this backup's missing work, so that it can be pruned like any other backup.
   */
  giveUp(number: number): void {
    const backup = this.find(number);
    const revision = backup && revisionOf(backup);
    if (revision) this.parts.storage.database.write((db) => addMergedRevisions(db, [revision]));
    this.offerMissingWork();
  }

  /**
   * Salvages any damaged database, and then offers any backup with missing work. It runs at launch, and whenever
   * another file replaces the database. It also runs before each timed backup, without the offer. It never rejects.
   */
  async lookForLostWork(withOffer = true): Promise<void> {
    try {
      await salvage(this.parts);
      await this.parts.tasks.idle;
      if (withOffer) await this.parts.storage.act(() => this.offerMissingWork());
    } catch (error) {
      this.onFailure(error);
    }
  }

  offerMissingWork(): void {
    const [backup] = this.withMissingWork;
    const missingWork = backup && {
      backup: backup.number,
      notice: message('repair.missingWork', { date: dateAt(backup.madeAt), when: backup.madeAt }),
    };
    this.parts.storage.updateNotices({ missingWork: missingWork ?? null });
  }

  /** Erases what has expired in Recently deleted, and makes a backup if one is due. It never rejects. */
  backUp(): Promise<void> {
    this.running = this.running
      .then(async () => {
        const erased = await this.recentlyDeleted.eraseExpired();
        if (!erased.ok) this.onFailure(erased.reason.id);
        if (!this.isDue) return;
        const result = await this.parts.tasks.run('backUp', {
          folder: this.parts.storage.folder,
          at: this.parts.tasks.clock.now(),
        });
        this.failures = result.ok ? 0 : this.failures + 1;
        if (result.ok) return;
        this.onFailure(result.reason.id);
        if (this.failures === FAILURES_FOR_A_NOTICE)
          this.parts.storage.addRepairNotice(message('repair.noBackups', { cause: result.reason }));
      })
      .catch(this.onFailure);
    return this.running;
  }

  /** Does nothing while changes wait in memory, because the files do not show which pictures those need. */
  async removeUnusedPictures(): Promise<void> {
    const { storage, tasks } = this.parts;
    const { database, folder } = storage;
    await database.settled;
    if (!database.isOnFile || !fs.existsSync(mediaFolder(folder))) return;
    const result = await tasks.run('removeUnusedPictures', { folder, now: tasks.clock.now() });
    if (!result.ok) this.onFailure(result.reason.id);
  }

  private get withMissingWork(): Backup[] {
    const { database, folder } = this.parts.storage;
    const missing = database.read((db) => backupsIn(folder).filter((backup) => hasMissingWork(backup, db)));
    return database.lacksHistory ? [] : missing;
  }
}
