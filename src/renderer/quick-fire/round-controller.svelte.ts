import type { Reply } from '../../contract/calls';
import type { RoundResult, ShownRound } from '../../contract/quick-fire';
import { MOST_DIGITS } from '../../engine/quick-fire/limits';
import { aloud, message, type Message } from '../../messages/message';
import { app } from '../state/app.svelte';

/** The board stays for this long after the bell, so that the last keys and taps do not land on the result. */
const BELL_MS = 1300;

/** Turns keys into answers for one round, and main's replies into sounds and announcements. */
export class RoundController {
  round: ShownRound;
  typed = $state('');
  /** When the bell is due on this page's clock, which only draws the countdown. It is null in a round with no clock. */
  bellAt: number | null = $state(null);
  private isBellRinging = $state(false);
  private isWaiting = false;

  constructor(first: ShownRound) {
    this.round = $state.raw(first);
    this.setBell();
    app.announce(aloud(first.fact));
  }

  /** The result, once it is time to show it. */
  get result(): RoundResult | null {
    return this.isBellRinging ? null : this.round.result;
  }

  get instruction(): Message {
    const { miss, result } = this.round;
    if (result) return message('room.timeUp');
    return miss ? message('quickFire.typeItToGoOn', miss) : message('quickFire.typeTheAnswer');
  }

  /** Returns whether the key means anything here. */
  takeKey(key: string): boolean {
    const clears = key === 'escape' && this.typed !== '';
    if (!clears && !/^(\d|enter|backspace)$/.test(key)) return false;
    if (this.round.result || this.isWaiting) return true;
    if (key === 'enter') void this.enter();
    else if (key === 'backspace') this.typed = this.typed.slice(0, -1);
    else this.typed = clears ? '' : (this.typed + key).replace(/^0(?=\d)/, '').slice(0, MOST_DIGITS);
    return true;
  }

  checkClock(): Promise<void> {
    return this.show(window.api.call('checkRoundClock', { roundId: this.round.id }));
  }

  async stop(): Promise<void> {
    if (!this.round.result) await this.show(window.api.call('stopRound', { roundId: this.round.id }));
  }

  /** Ends the pause after the bell. The board calls this, so that the timer ends with the board. */
  waitForBell(): (() => void) | undefined {
    if (!this.isBellRinging) return undefined;
    const timer = setTimeout(() => (this.isBellRinging = false), BELL_MS);
    return () => clearTimeout(timer);
  }

  private async enter(): Promise<void> {
    if (!this.typed) return;
    const { id: roundId, turn, score } = this.round;
    this.isWaiting = true;
    await this.show(window.api.call('answerRound', { roundId, turn, typed: Number(this.typed) }));
    this.isWaiting = false;
    this.typed = '';
    const { fact, miss, result } = this.round;
    if (result) return;
    const isScored = this.round.score > score;
    app.cue(miss ? 'wrong' : isScored ? 'right' : 'select');
    if (miss) app.announce(aloud(`${fact} = ${miss.answer}`), this.instruction);
    else app.announce(...(isScored ? [message('outcome.right')] : []), aloud(fact));
  }

  private async show(reply: Promise<Reply<'answerRound'>>): Promise<void> {
    const round = await app.accept(reply);
    if (!round || this.round.result) return;
    this.round = round;
    this.setBell();
    if (round.result?.ending !== 'bell') return;
    this.isBellRinging = !app.isQuick;
    if (this.isBellRinging) app.cue('net');
  }

  private setBell(): void {
    const { leftMs } = this.round;
    this.bellAt = leftMs === null ? null : performance.now() + leftMs;
  }
}
