import { answerJobs } from '../../workers/answer-jobs';
import { runHere, type JobName, type JobRequest } from './table';

export interface MaintenanceJob {
  name: JobName;
  request: JobRequest<JobName>;
}

answerJobs<MaintenanceJob>(({ name, request }, onProgress) => runHere(name, request, onProgress));
