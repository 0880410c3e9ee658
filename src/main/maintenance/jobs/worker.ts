import { parentPort, workerData } from 'node:worker_threads';
import { present } from '../../../engine/result';
import { runHere, type JobName, type JobRequest } from './table';

const port = present(parentPort);
const { name, request } = workerData as { name: JobName; request: JobRequest<JobName> };
let percentSent = -1;

function onProgress(share: number): void {
  const percent = Math.floor(share * 100);
  if (percent > percentSent) port.postMessage(share);
  percentSent = percent;
}

void runHere(name, request, onProgress).then((result) => port.postMessage(result));
