import { refuse, type Result } from '../../../engine/result';
import type { Message } from '../../../messages/message';
import { databaseCauseOf } from '../../storage/database-file';
import { saveLargeEdit } from './save-large-edit';
import { backUp } from './back-up';
import { eraseEverywhere } from './erase';
import { exportData } from './export';
import { migrateFormat1 } from './format-1';
import { mergeFile } from './merge-file';
import { migrateDatabase } from './migrate-database';
import { removeUnusedPictures } from './unused-pictures';

/** Every job that runs in a worker. These take longer as the data grows, so they would block main. */
const JOBS = {
  saveLargeEdit,
  backUp,
  eraseEverywhere,
  exportData,
  mergeFile,
  migrateDatabase,
  migrateFormat1,
  removeUnusedPictures,
};

export type JobName = keyof typeof JOBS;
export type JobRequest<Name extends JobName> = Parameters<(typeof JOBS)[Name]>[0];
export type JobValue<Name extends JobName> = Extract<
  Awaited<ReturnType<(typeof JOBS)[Name]>>,
  { ok: true }
>['value'];
export type JobResult<Name extends JobName> = Result<JobValue<Name>, Message>;

export type RunJob = <Name extends JobName>(
  name: Name,
  request: JobRequest<Name>,
  onProgress: (share: number) => void,
) => Promise<JobResult<Name>>;

/**
 * Runs a job on the current thread. Each job explains failures of the player's own files, so a thrown error is the
 * database's.
 */
export const runHere: RunJob = async (name, request, onProgress) => {
  const job = JOBS[name] as (...args: [typeof request, typeof onProgress]) => Promise<JobResult<typeof name>>;
  try {
    return await job(request, onProgress);
  } catch (error) {
    return refuse(databaseCauseOf(error));
  }
};
