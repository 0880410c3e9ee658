// This folder holds the long work on the stored data: export, import, backups, salvage, erasing and the upgrade from
// format 1. A job (see `jobs/`) is the part that runs in a worker thread, with its own connection to the database. A
// task is what the player waits for, behind a progress dialog. Jobs run one at a time, which is slower than running
// them side by side but means that they cannot interfere with each other.

import { isDeepStrictEqual } from 'node:util';
import type { Task } from '../../contract/replies';
import { message, type Message } from '../../messages/message';
import type { Clock } from '../clock';
import { DATABASE_NAME } from '../storage/database-file';
import type { Storage } from '../storage/storage';
import type { JobName, JobRequest, JobResult, RunJob } from './jobs/table';

const DAMAGED = message('cause.damaged', { file: DATABASE_NAME });

/** Runs tasks and jobs in order, and tells the window about their progress. */
export class Tasks {
  current: Task | null = null;
  onChange: (task: Task | null) => void = () => {};
  /** Resolves when every task so far is done. Calls from the window wait for it, so that nobody plays during a task. */
  idle: Promise<unknown> = Promise.resolve();

  /** Each job waits for the one before it, so that erasing, for example, never races a backup. */
  private lastJob: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly storage: Storage,
    readonly clock: Clock,
    private readonly runJob: RunJob,
  ) {}

  withProgressDialog<T>(kind: Task['kind'], work: () => Promise<T>): Promise<T> {
    const done = this.idle.then(async () => {
      // Wait for the action that started this task, because it may not have committed yet.
      await this.storage.database.settled;
      this.show({ kind, share: 0, waitingFor: null });
      return work().finally(() => this.show(null));
    });
    this.idle = done.catch(() => {});
    return done;
  }

  /** Shows how much of the current task is done, from 0 to 1. */
  report(share: number): void {
    if (this.current) this.show({ ...this.current, share, waitingFor: null });
  }

  waitFor(cause: Message): void {
    if (this.current) this.show({ ...this.current, waitingFor: cause });
  }

  /** Runs a job. If the job finds the database damaged, the database is restored from a backup. */
  async run<Name extends JobName>(name: Name, request: JobRequest<Name>): Promise<JobResult<Name>> {
    const { database } = this.storage;
    const running = this.lastJob.then(() => {
      database.isJobRunning = true;
      return this.runJob(name, request, (share) => this.report(share)).finally(
        () => (database.isJobRunning = false),
      );
    });
    this.lastJob = running;
    const result = await running;
    if (!result.ok && isDeepStrictEqual(result.reason, DAMAGED)) {
      await database.settled;
      database.file.isDamaged = true;
      database.close();
      this.storage.save();
    }
    return result;
  }

  /** Runs a job that needs the database to itself. Main's own saving is suspended until it ends. */
  runExclusively<Name extends JobName>(name: Name, request: JobRequest<Name>): Promise<JobResult<Name>> {
    const resume = this.storage.suspend();
    return this.run(name, request).finally(resume);
  }

  private show(task: Task | null): void {
    this.current = task;
    this.onChange(task);
  }
}
