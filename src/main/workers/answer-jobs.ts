import { parentPort } from 'node:worker_threads';
import { present, type Result } from '../../engine/result';
import type { Message } from '../../messages/message';

type Reply = Result<unknown, Message>;

/**
 * The worker's side of `OnDemandWorker`. It answers the jobs one at a time, because main matches replies to jobs by
 * their order. A job may report its progress from 0 to 1, and main gets one report for each whole percent. If `answer`
 * throws, the thread crashes and main rejects every waiting job.
 */
export function answerJobs<Job>(
  answer: (job: Job, onProgress: (share: number) => void) => Reply | Promise<Reply>,
): void {
  const port = present(parentPort);

  async function run(job: Job): Promise<void> {
    let lastPercent = -1;
    const reply = await answer(job, (share) => {
      const percent = Math.floor(share * 100);
      if (percent > lastPercent) port.postMessage(share);
      lastPercent = percent;
    });
    port.postMessage(reply);
  }

  let previous = Promise.resolve();
  port.on('message', (job: Job) => void (previous = previous.then(() => run(job))));
}
