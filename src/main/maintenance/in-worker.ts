import { refuse } from '../../engine/result';
import { databaseIn } from '../storage/database-file';
import { causeOf } from '../storage/file-errors';
import type { JobResult, RunJob } from './jobs/table';
import createWorker from './jobs/worker?nodeWorker';

/** A thread for each job, whose memory goes when the job is done. */
export const runInWorker: RunJob = (name, request, onProgress) =>
  new Promise((resolve) => {
    createWorker({ workerData: { name, request } })
      .on('message', (sent: number | JobResult<typeof name>) =>
        typeof sent === 'number' ? onProgress(sent) : resolve(sent),
      )
      // As when it runs out of memory. The player must hear of that as of any other failure.
      .on('error', (error) => resolve(refuse(causeOf(error, databaseIn('')))));
  });
