import { refuse } from '../../engine/result';
import { databaseCauseOf } from '../storage/database-file';
import { OnDemandWorker } from '../workers/on-demand-worker';
import type { JobValue, RunJob } from './jobs/table';
import type { MaintenanceJob } from './jobs/worker';
import createWorker from './jobs/worker?nodeWorker';

const worker = new OnDemandWorker<MaintenanceJob>(() => createWorker({}), 'one job');

/** Runs a job in a thread of its own. A crash, such as running out of memory, reaches the player like any other failure. */
export const runInWorker: RunJob = (name, request, onProgress) =>
  worker
    .ask<JobValue<typeof name>>({ name, request }, onProgress)
    .catch((error) => refuse(databaseCauseOf(error)));
