import type { RoundResult, ShownRound } from '../../contract/quick-fire';
import { equationOf } from '../../engine/questions/sums/expression';
import { factWritten, type TableFact } from '../../engine/quick-fire/facts';
import { ROUND_MS, UNTIMED_ANSWERS } from '../../engine/quick-fire/limits';
import { nextFact } from '../../engine/quick-fire/next-fact';
import type { Timings } from '../../engine/quick-fire/quickness';
import { isRight, markOf, scoreForBest, type Round } from '../../engine/quick-fire/round';
import type { RandomStream } from '../../engine/random-stream';
import { momentAt, type Clock } from '../clock';

/**
 * A computer that sleeps is noticed in one of two ways. On some systems the elapsed time stands still while the date
 * moves on. On others both move on, and the window asks for the bell late. Less than this is put down to a busy machine.
 */
const LONGEST_BREAK_MS = 5000;

/** What a round is played with. It is all read when the round starts. */
export interface RoundPlan {
  facts: readonly TableFact[];
  timings: Timings;
  stream: RandomStream;
  isTimed: boolean;
  best: number | null;
  /** The keys of the facts that the player already knew quickly. */
  quickBefore: ReadonlySet<string>;
}

/** One round while it is played: its clock, the fact on screen, and its record so far. It stores nothing. */
export class LiveRound {
  turn = 0;
  ending: RoundResult['ending'] | null = null;
  private fact: TableFact;
  private miss: ShownRound['miss'] = null;
  /** This and `askedAt` are elapsed times, so setting the computer's clock back wins no time. */
  private readonly begunAt: number;
  private askedAt: number;

  constructor(
    public record: Round,
    private readonly plan: RoundPlan,
    private readonly clock: Clock,
  ) {
    this.fact = nextFact(plan.facts, [], plan.timings, plan.stream);
    this.begunAt = this.askedAt = clock.elapsed();
  }

  /** Ends the round if its minute is over, or if the computer has slept. */
  checkClock(): void {
    if (this.ending || !this.plan.isTimed) return;
    const passed = this.clock.elapsed() - this.begunAt;
    const unseen = Math.max(this.clock.now() - this.record.startedAt - passed, passed - ROUND_MS);
    if (unseen > LONGEST_BREAK_MS) this.ending = 'stopped';
    else if (passed >= ROUND_MS) {
      this.ending = 'bell';
      this.record = { ...this.record, isFullMinute: true };
    }
  }

  stop(): void {
    this.checkClock();
    this.ending ??= 'stopped';
  }

  /** Takes a typed number. After the bell it counts for nothing, and after a miss only the right answer goes on. */
  enter(typed: number): void {
    this.checkClock();
    if (this.ending) return;
    this.turn++;
    if (!this.miss) this.addAnswer(typed);
    const { facts, timings, stream, isTimed } = this.plan;
    const { answers } = this.record;
    if (typed !== this.fact.answer) this.miss ??= { typed, answer: this.fact.answer };
    else if (!isTimed && answers.length >= UNTIMED_ANSWERS) this.ending = 'done';
    else {
      this.miss = null;
      this.fact = nextFact(facts, answers, timings, stream);
      this.askedAt = this.clock.elapsed();
    }
  }

  /** `quickKeys` gives the facts that the player knows quickly now. It is called only when the round is over. */
  shown(quickKeys: () => ReadonlySet<string>): ShownRound {
    const { record, turn, fact, miss, ending, plan } = this;
    return {
      id: record.id,
      turn,
      fact: fact.text,
      miss,
      marks: record.answers.map(markOf),
      score: record.answers.filter(isRight).length,
      best: plan.best,
      leftMs: plan.isTimed ? Math.max(0, this.begunAt + ROUND_MS - this.clock.elapsed()) : null,
      result: ending && this.resultOf(ending, quickKeys()),
    };
  }

  private addAnswer(typed: number): void {
    const { answers } = this.record;
    const ms = this.plan.isTimed ? Math.round(this.clock.elapsed() - this.askedAt) : null;
    // Each answer is dated after the one before, so that they keep their order whenever they are counted.
    const at = Math.max(this.clock.now(), (answers.at(-1)?.at ?? 0) + 1);
    this.record = {
      ...this.record,
      answers: [...answers, { fact: this.fact.text, typed, ms, ...momentAt(at) }],
    };
  }

  private resultOf(ending: RoundResult['ending'], quickKeys: ReadonlySet<string>): RoundResult {
    const { facts, best, quickBefore } = this.plan;
    const score = scoreForBest(this.record);
    const missed = this.record.answers.filter((each) => !isRight(each)).map(({ fact }) => factWritten(fact));
    return {
      ending,
      counts: score !== null,
      isNewBest: score !== null && score > (best ?? 0),
      nowQuick: facts
        .filter(({ key }) => quickKeys.has(key) && !quickBefore.has(key))
        .map(({ text }) => text),
      missed: [...new Map(missed.map(({ key, sum }) => [key, equationOf(sum)])).values()],
    };
  }
}
