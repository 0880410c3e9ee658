/** A digit that is typed within this time of the last one is part of the same number. */
export const TYPING_GAP_MS = 1000;

/**
 * Keeps the last digit that was typed during a pause. Without it, a "12" typed as the pause ends would be read as "2".
 */
export class EarlyDigit {
  private digit: string | null = null;
  private typedAt = 0;

  keep(digit: string, now: number): void {
    this.digit = digit;
    this.typedAt = now;
  }

  /** Returns the digit if it was typed recently enough, and forgets it. */
  take(now: number): string | null {
    const { digit } = this;
    this.digit = null;
    return now - this.typedAt < TYPING_GAP_MS ? digit : null;
  }
}
