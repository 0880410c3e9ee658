const SAME_PLACE_PX = 8;
const AFTER_CLICK_MS = 1200;
const AFTER_PAUSE_MS = 500;
const OFF_THE_BOARD = 'header button, dialog, [role=alert]';

/**
 * Decides what a click on a board means. A player who clicks to skip a pause may click just after it has ended. That
 * click must not play the move that has appeared under the pointer.
 */
export class BoardClicks {
  private last: { x: number; y: number } | null = null;
  private until = 0;

  pauseEnded(now: number): void {
    this.until = Math.max(this.until, now + AFTER_PAUSE_MS);
  }

  /** Forgets the last click. Call it on a key press, which shows that the player has stopped clicking to skip. */
  forget(): void {
    this.last = null;
  }

  /** Call this for every click, before the click reaches a control. Only a `meant` click may go on to the control. */
  meaningOf(
    click: Pick<MouseEvent, 'target' | 'detail' | 'clientX' | 'clientY' | 'timeStamp'>,
    isInPause: boolean,
  ): 'skip' | 'stray' | 'meant' {
    const { target, detail } = click;
    if (!(target instanceof Element) || target.closest(OFF_THE_BOARD)) return 'meant';
    // A click whose `detail` is 0 came from the keyboard.
    const isStray = detail > 0 && this.repeatsLast(click.clientX, click.clientY, click.timeStamp);
    if (isInPause) return 'skip';
    return isStray && target.closest('[data-move]') ? 'stray' : 'meant';
  }

  /** Records a click. Returns whether it is at the same place as the last one, and soon after that click or a pause. */
  private repeatsLast(x: number, y: number, time: number): boolean {
    const isSamePlace = this.last !== null && Math.hypot(x - this.last.x, y - this.last.y) < SAME_PLACE_PX;
    const isSoon = time < this.until;
    this.last = { x, y };
    this.until = time + AFTER_CLICK_MS;
    return isSamePlace && isSoon;
  }
}
