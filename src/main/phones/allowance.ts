import { MESSAGE_BURST, MESSAGES_A_SECOND } from './limits';

/** How many more messages a phone may send just now. Times are the clock's elapsed time. */
export class Allowance {
  private left = MESSAGE_BURST;
  private at = -Infinity;

  get spent(): number {
    return MESSAGE_BURST - this.left;
  }

  /** Counts some messages, and gives whether they are within the limit. A phone that is past it can try again in a moment. */
  spend(messages: number, now: number): boolean {
    const earned = ((now - this.at) / 1000) * MESSAGES_A_SECOND;
    const left = Math.min(MESSAGE_BURST, this.left + earned) - messages;
    [this.left, this.at] = [Math.max(0, left), now];
    return left >= 0;
  }
}
