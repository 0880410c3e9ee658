/** A key that comes this soon after the last is part of the same number. */
export const TYPING_GAP_MS = 1000;

/** A digit typed during a pause, kept for a moment so that "12" typed as the pause ends is not taken for "2". */
export class EarlyDigit {
  private digit: string | null = null;
  private typedAt = 0;

  keep(digit: string, now: number): void {
    this.digit = digit;
    this.typedAt = now;
  }

  /** Gives it once, if it is still fresh. */
  take(now: number): string | null {
    const { digit } = this;
    this.digit = null;
    return now - this.typedAt < TYPING_GAP_MS ? digit : null;
  }
}
