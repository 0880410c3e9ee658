const SAME_PLACE_PX = 8;
const AFTER_CLICK_MS = 1200;
const AFTER_BEAT_MS = 500;

/** Tells a click that was meant to skip a beat, and came too late, from one meant for what has just appeared. */
export class StrayClicks {
  private last: { x: number; y: number } | null = null;
  private until = 0;

  beatEnded(now: number): void {
    this.until = Math.max(this.until, now + AFTER_BEAT_MS);
  }

  forget(): void {
    this.last = null;
  }

  /** Call for every click. A stray one is where the last click was, soon after it or after a beat. */
  isStray({ x, y, timeStamp }: { x: number; y: number; timeStamp: number }): boolean {
    const isSamePlace = this.last !== null && Math.hypot(x - this.last.x, y - this.last.y) < SAME_PLACE_PX;
    const isSoon = timeStamp < this.until;
    this.last = { x, y };
    this.until = timeStamp + AFTER_CLICK_MS;
    return isSamePlace && isSoon;
  }
}
