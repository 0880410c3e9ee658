import { parentPort } from 'node:worker_threads';
import { adviceOn, type Advice } from '../../engine/advisor/advice';
import { attitudeOf } from '../../engine/advisor/question';
import { reviewGame, type DealReview } from '../../engine/advisor/review';
import { reusingSolver } from '../../engine/advisor/solver';
import type { Temperament } from '../../engine/advisor/temperament';
import type { Banker } from '../../engine/deal/banker';
import type { DealRecord } from '../../engine/deal/options';
import type { Cents } from '../../engine/money';
import { andThen, ok, present, type Result } from '../../engine/result';

export type Job = { temperament: Temperament } & (
  { banker: Banker; remaining: readonly Cents[]; offer: Cents } | { record: DealRecord }
);

const solver = reusingSolver();

function answer(job: Job): Result<Advice | DealReview> {
  if ('record' in job) return reviewGame(job.record, job.temperament, solver);
  const { banker, remaining, offer, temperament } = job;
  const solved = solver({ banker, amounts: remaining, ...attitudeOf(temperament) });
  return andThen(solved, (solution) => ok(adviceOn(solution, remaining, offer)));
}

const port = present(parentPort);
port.on('message', (job: Job) => port.postMessage(answer(job)));
