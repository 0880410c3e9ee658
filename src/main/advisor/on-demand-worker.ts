import type { Worker } from 'node:worker_threads';
import { refuse, unwrap, type Result } from '../../engine/result';

export const IDLE_MS = 3 * 60_000;

interface Thread {
  worker: Worker;
  /** The worker answers in the order that it was asked. */
  waiting: ((reply: Result<unknown>) => void)[];
}

/** A worker thread that starts when needed, ends when idle, and never keeps the process alive. */
export class OnDemandWorker<Job> {
  private thread: Thread | null = null;
  private idleTimer: NodeJS.Timeout | undefined;

  constructor(private readonly createWorker: () => Worker) {}

  async ask<Answer>(job: Job): Promise<Answer> {
    const { worker, waiting } = (this.thread ??= this.start());
    worker.postMessage(job);
    clearTimeout(this.idleTimer);
    return unwrap(await new Promise<Result<unknown>>((resolve) => waiting.push(resolve))) as Answer;
  }

  private start(): Thread {
    const thread: Thread = { worker: this.createWorker(), waiting: [] };
    const { worker, waiting } = thread;
    const end = (cause: string): void => {
      if (this.thread === thread) this.thread = null;
      for (const settle of waiting.splice(0)) settle(refuse(`The advisor stopped: ${cause}`));
      void worker.terminate();
    };
    worker.on('message', (reply: Result<unknown>) => {
      waiting.shift()?.(reply);
      if (waiting.length === 0) this.idleTimer = setTimeout(end, IDLE_MS, 'it was idle.').unref();
    });
    worker.on('error', (error) => end(error.message));
    worker.on('exit', (code) => end(`its thread ended with code ${code}.`));
    // Last, because listening for messages references the worker again.
    worker.unref();
    return thread;
  }
}
