import type { Advice } from '../../engine/advisor/advice';
import type { DealReview } from '../../engine/advisor/review';
import type { Temperament } from '../../engine/advisor/temperament';
import type { Banker } from '../../engine/deal/banker';
import type { DealRecord } from '../../engine/deal/options';
import type { Cents } from '../../engine/money';
import { OnDemandWorker } from './on-demand-worker';
import type { Job } from './worker';
import createWorker from './worker?nodeWorker';

/** Solves off the main thread. A call rejects, with the reason, if it is refused or the worker crashes. */
export class Advisor {
  private readonly worker = new OnDemandWorker<Job>(() => createWorker({}));

  advise(
    banker: Banker,
    remaining: readonly Cents[],
    offer: Cents,
    temperament: Temperament,
  ): Promise<Advice> {
    return this.worker.ask({ banker, remaining, offer, temperament });
  }

  review(record: DealRecord, temperament: Temperament): Promise<DealReview> {
    return this.worker.ask({ record, temperament });
  }
}
