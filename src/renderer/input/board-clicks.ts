const SAME_PLACE_PX = 8;
const AFTER_CLICK_MS = 1200;
const AFTER_PAUSE_MS = 500;
const OFF_THE_BOARD = 'header button, dialog, [role=alert]';

/** Tells a click that was meant to skip a pause, and came too late, from one meant for what has just appeared. */
export class BoardClicks {
  private last: { x: number; y: number } | null = null;
  private until = 0;

  pauseEnded(now: number): void {
    this.until = Math.max(this.until, now + AFTER_PAUSE_MS);
  }

  /** Someone who has gone to the keyboard is no longer clicking on. */
  forget(): void {
    this.last = null;
  }

  /** Call for every click, before it reaches a control. A `stray` one and a `skip` must not get there. */
  meaningOf(
    click: Pick<MouseEvent, 'target' | 'detail' | 'clientX' | 'clientY' | 'timeStamp'>,
    isInPause: boolean,
  ): 'skip' | 'stray' | 'meant' {
    const { target, detail } = click;
    if (!(target instanceof Element) || target.closest(OFF_THE_BOARD)) return 'meant';
    // A click with no detail came from the keyboard.
    const isStray = detail > 0 && this.repeatsLast(click.clientX, click.clientY, click.timeStamp);
    if (isInPause) return 'skip';
    return isStray && target.closest('[data-move]') ? 'stray' : 'meant';
  }

  /** Whether it is where the last click was, soon after it or after a pause. */
  private repeatsLast(x: number, y: number, time: number): boolean {
    const isSamePlace = this.last !== null && Math.hypot(x - this.last.x, y - this.last.y) < SAME_PLACE_PX;
    const isSoon = time < this.until;
    this.last = { x, y };
    this.until = time + AFTER_CLICK_MS;
    return isSamePlace && isSoon;
  }
}
