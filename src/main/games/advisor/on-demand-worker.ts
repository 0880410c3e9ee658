import type { Worker } from 'node:worker_threads';
import { refuse, type Result } from '../../../engine/result';
import { message, type Message } from '../../../messages/message';

export const IDLE_MS = 3 * 60_000;

interface Thread {
  worker: Worker;
  /** The worker answers in the order that it was asked. */
  waiting: ((reply: Result<unknown, Message>) => void)[];
}

/** A worker thread that starts when needed, ends when idle, and never keeps the process alive. */
export class OnDemandWorker<Job> {
  private thread: Thread | null = null;
  private idleTimer: NodeJS.Timeout | undefined;

  constructor(private readonly createWorker: () => Worker) {}

  ask<Answer>(job: Job): Promise<Result<Answer, Message>> {
    const { worker, waiting } = (this.thread ??= this.start());
    worker.postMessage(job);
    clearTimeout(this.idleTimer);
    return new Promise((resolve) => waiting.push((reply) => resolve(reply as Result<Answer, Message>)));
  }

  private start(): Thread {
    const thread: Thread = { worker: this.createWorker(), waiting: [] };
    const { worker, waiting } = thread;
    /** `cause` is an error's message, or an exit code. */
    const end = (cause: string | number): void => {
      if (this.thread === thread) this.thread = null;
      for (const settle of waiting.splice(0)) settle(refuse(message('advisor.stopped', { cause })));
      void worker.terminate();
    };
    worker.on('message', (reply: Result<unknown, Message>) => {
      waiting.shift()?.(reply);
      if (waiting.length === 0) this.idleTimer = setTimeout(end, IDLE_MS, 0).unref();
    });
    worker.on('error', (error) => end(error.message));
    worker.on('exit', (code) => end(code));
    // Last, because listening for messages references the worker again.
    worker.unref();
    return thread;
  }
}
