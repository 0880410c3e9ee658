import { answerJobs } from '../../workers/answer-jobs';
import { runHere, type JobName, type JobRequest } from './table';

export interface Job {
  name: JobName;
  request: JobRequest<JobName>;
}

answerJobs<Job>(({ name, request }, onProgress) => runHere(name, request, onProgress));
