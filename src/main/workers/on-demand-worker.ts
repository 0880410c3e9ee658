// The one way that main runs work on another thread. Each `worker.ts` under src/main calls `answerJobs`, and main sends
// it jobs through an `OnDemandWorker`. No thread starts before it is needed, so a launch pays nothing for workers, and
// the first job waits while its code loads.

import type { Worker } from 'node:worker_threads';
import type { Result } from '../../engine/result';
import type { Message } from '../../messages/message';

export const IDLE_MS = 3 * 60_000;

/**
 * - `until idle`: jobs share a thread, which ends after `IDLE_MS` with no job. It never keeps the process alive.
 * - `one job`: each job gets its own thread, so that its memory is freed as soon as it is done. It keeps the process
 *   alive until then.
 */
type Lifetime = 'until idle' | 'one job';

interface WaitingJob {
  resolve: (reply: Result<unknown, Message>) => void;
  reject: (error: Error) => void;
  onProgress?: (share: number) => void;
}

interface Thread {
  worker: Worker;
  /** The oldest job is first, because the worker answers in the order that it was asked. */
  waiting: WaitingJob[];
}

/** Sends jobs to a worker thread, which it starts when needed. */
export class OnDemandWorker<Job> {
  private shared: Thread | null = null;
  private idleTimer: NodeJS.Timeout | undefined;

  constructor(
    private readonly createWorker: () => Worker,
    private readonly lifetime: Lifetime = 'until idle',
  ) {}

  /** Starts the shared thread early, so that its code has loaded when the first job comes. */
  warmUp(): void {
    if (this.shared) return;
    this.shared = this.start();
    this.endWhenIdle(this.shared);
  }

  /** Sends a job, and gives the worker's answer or refusal. The promise rejects if the thread crashes. */
  ask<Answer>(job: Job, onProgress?: (share: number) => void): Promise<Result<Answer, Message>> {
    const { worker, waiting } = this.lifetime === 'one job' ? this.start() : (this.shared ??= this.start());
    worker.postMessage(job);
    clearTimeout(this.idleTimer);
    return new Promise((resolve, reject) =>
      waiting.push({ resolve: (reply) => resolve(reply as Result<Answer, Message>), reject, onProgress }),
    );
  }

  private start(): Thread {
    const thread: Thread = { worker: this.createWorker(), waiting: [] };
    const { worker, waiting } = thread;
    worker.on('message', (sent: number | Result<unknown, Message>) => {
      if (typeof sent === 'number') return waiting[0]?.onProgress?.(sent);
      waiting.shift()?.resolve(sent);
      if (this.lifetime === 'one job') void worker.terminate();
      else if (waiting.length === 0) this.endWhenIdle(thread);
    });
    worker.on('error', (error) => this.end(thread, error));
    worker.on('exit', (code) => this.end(thread, new Error(`A worker ended with code ${code}.`)));
    // `unref` must come last, because adding a message listener references the worker again.
    if (this.lifetime === 'until idle') worker.unref();
    return thread;
  }

  private endWhenIdle(thread: Thread): void {
    this.idleTimer = setTimeout(() => this.end(thread, new Error('Idle.')), IDLE_MS).unref();
  }

  private end(thread: Thread, cause: Error): void {
    if (this.shared === thread) this.shared = null;
    for (const { reject } of thread.waiting.splice(0)) reject(cause);
    void thread.worker.terminate();
  }
}
