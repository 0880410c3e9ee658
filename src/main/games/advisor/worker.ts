import { adviceOn, type Advice } from '../../../engine/deal/advisor/advice';
import { attitudeOf } from '../../../engine/deal/advisor/position';
import { reviewGame, type DealReview } from '../../../engine/deal/advisor/review';
import { reusingSolver } from '../../../engine/deal/advisor/solver';
import type { Temperament } from '../../../engine/deal/advisor/temperament';
import type { Banker } from '../../../engine/deal/banker';
import type { DealRecord } from '../../../engine/deal/options';
import type { Cents } from '../../../engine/money';
import { ok, type Result } from '../../../engine/result';
import type { Message } from '../../../messages/message';
import { answerJobs } from '../../workers/answer-jobs';

export type AdvisorJob = { temperament: Temperament } & (
  { banker: Banker; remaining: readonly Cents[]; offer: Cents } | { record: DealRecord }
);

const solver = reusingSolver();

function answer(job: AdvisorJob): Result<Advice | DealReview, Message> {
  if ('record' in job) return reviewGame(job.record, job.temperament, solver);
  const { banker, remaining, offer, temperament } = job;
  const solution = solver({ banker, amounts: remaining, ...attitudeOf(temperament) });
  return ok(adviceOn(solution, remaining, offer));
}

answerJobs(answer);
