import type { ShownRound } from '../../contract/quick-fire';
import { factWritten, type FactChoice } from '../../engine/quick-fire/facts';
import { unwrap } from '../../engine/result';
import type { RunningCopy } from '../running-copy.test-support';
import { QuickFire } from './quick-fire';

export const tables = (multiply: number[], divide: number[] = []): FactChoice => ({
  from: 'tables',
  multiply,
  divide,
});

export interface RoundOptions {
  choice?: FactChoice;
  isTimed?: boolean;
  seed?: number;
}

/** A round on a running copy, with a clock that only the test moves. */
export class TestRound {
  readonly quickFire: QuickFire;
  shown: ShownRound;
  elapsed = 0;

  constructor(
    private readonly copy: RunningCopy,
    { choice = tables([7]), isTimed = true, seed = 1 }: RoundOptions = {},
  ) {
    const clock = { now: () => copy.now, elapsed: () => this.elapsed };
    this.quickFire = new QuickFire(copy.storage, copy.players, clock, () => seed);
    this.shown = copy.act(() => unwrap(this.quickFire.start(choice, isTimed)));
  }

  get answer(): number {
    return factWritten(this.shown.fact).answer;
  }

  wait(ms: number): void {
    this.elapsed += ms;
    this.copy.now += ms;
  }

  type(typed: number, afterMs = 0): ShownRound {
    this.wait(afterMs);
    const { id, turn } = this.shown;
    return (this.shown = this.copy.act(() => unwrap(this.quickFire.answer(id, turn, typed))));
  }

  checkClock(): ShownRound {
    return (this.shown = this.copy.act(() => unwrap(this.quickFire.checkClock(this.shown.id))));
  }

  stop(): ShownRound {
    return (this.shown = this.copy.act(() => unwrap(this.quickFire.stop(this.shown.id))));
  }

  /** Waits for what is left of the minute. */
  toBell(): ShownRound {
    this.wait(this.checkClock().leftMs ?? 0);
    return this.checkClock();
  }
}

interface Play extends RoundOptions {
  answers?: number;
  /** The time that each answer takes. */
  ms?: number;
  misses?: (fact: string) => boolean;
}

/** Gives some answers, and then waits for the bell. */
export function playRound(copy: RunningCopy, play: Play = {}): ShownRound {
  const { answers = 12, ms = 2000, misses = () => false } = play;
  const round = new TestRound(copy, play);
  for (let count = 0; count < answers; count++) {
    const isMissed = misses(round.shown.fact);
    round.type(round.answer + Number(isMissed), ms);
    if (isMissed) round.type(round.answer);
  }
  return round.toBell();
}
