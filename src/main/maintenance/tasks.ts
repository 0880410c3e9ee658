import { isDeepStrictEqual } from 'node:util';
import type { Task } from '../../contract/replies';
import { message, type Message } from '../../messages/message';
import type { Clock } from '../clock';
import { DATABASE_NAME } from '../storage/database-file';
import type { Storage } from '../storage/storage';
import type { JobName, JobRequest, JobResult, RunJob } from './jobs/table';

const DAMAGED = message('cause.damaged', { file: DATABASE_NAME });

/** Long work on the stored data, behind a progress dialog. */
export class Tasks {
  current: Task | null = null;
  onChange: (task: Task | null) => void = () => {};
  /** Calls from the window wait for this, so that there is no play meanwhile. */
  idle: Promise<unknown> = Promise.resolve();

  /** Jobs run one at a time, so that erasing, say, never races a backup. */
  private lastJob: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly storage: Storage,
    readonly clock: Clock,
    private readonly runJob: RunJob,
  ) {}

  withProgressDialog<T>(kind: Task['kind'], work: () => Promise<T>): Promise<T> {
    const done = this.idle.then(async () => {
      // The action that asked for it may still be waiting to commit.
      await this.storage.database.settled;
      this.show({ kind, share: 0, waitingFor: null });
      return work().finally(() => this.show(null));
    });
    this.idle = done.catch(() => {});
    return done;
  }

  waitFor(cause: Message): void {
    if (this.current) this.show({ ...this.current, waitingFor: cause });
  }

  /** A job that finds the database damaged has it restored. */
  async run<Name extends JobName>(name: Name, request: JobRequest<Name>): Promise<JobResult<Name>> {
    const { database } = this.storage;
    const running = this.lastJob.then(() => {
      database.isJobRunning = true;
      return this.runJob(name, request, (share) => {
        if (this.current) this.show({ ...this.current, share, waitingFor: null });
      }).finally(() => (database.isJobRunning = false));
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

  /** For a job that needs the database to itself. */
  runExclusively<Name extends JobName>(name: Name, request: JobRequest<Name>): Promise<JobResult<Name>> {
    const resume = this.storage.suspend();
    return this.run(name, request).finally(resume);
  }

  private show(task: Task | null): void {
    this.current = task;
    this.onChange(task);
  }
}
