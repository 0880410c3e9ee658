import type { Advice } from '../../../engine/deal/advisor/advice';
import type { DealReview } from '../../../engine/deal/advisor/review';
import type { Temperament } from '../../../engine/deal/advisor/temperament';
import type { Banker } from '../../../engine/deal/banker';
import type { DealRecord } from '../../../engine/deal/options';
import type { Cents } from '../../../engine/money';
import type { Result } from '../../../engine/result';
import type { Message } from '../../../messages/message';
import { OnDemandWorker } from '../../workers/on-demand-worker';
import type { AdvisorJob } from './worker';
import createWorker from './worker?nodeWorker';

/** Runs Deal or No Deal's solver in a worker thread, so that main is not blocked. */
export class Advisor {
  private readonly worker = new OnDemandWorker<AdvisorJob>(() => createWorker({}));

  advise(
    banker: Banker,
    remaining: readonly Cents[],
    offer: Cents,
    temperament: Temperament,
  ): Promise<Result<Advice, Message>> {
    return this.worker.ask({ banker, remaining, offer, temperament });
  }

  review(record: DealRecord, temperament: Temperament): Promise<Result<DealReview, Message>> {
    return this.worker.ask({ record, temperament });
  }
}
