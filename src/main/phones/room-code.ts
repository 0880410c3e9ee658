// The room code, and the slowing down of anyone who guesses at it.
import { randomInt } from 'node:crypto';
import { ROOM_CODE_LENGTH } from '../../contract/phone-limits';
import type { Clock } from '../clock';

/** With no vowel, a code spells no word. With no 0, 1 or L, no character looks like another. */
const CHARACTERS = 'BCDFGHJKMNPQRSTVWXZ23456789';
/** A few slips of the thumb cost only this wait. Each one after that doubles it. */
const FIRST_WAIT_MS = 500;
const SLIPS = 3;
const LONGEST_WAIT_MS = 30_000;
const FORGOTTEN_AFTER_MS = 300_000;

export const newRoomCode = (): string =>
  Array.from({ length: ROOM_CODE_LENGTH }, () => CHARACTERS[randomInt(CHARACTERS.length)]).join('');

export class CodeGuard {
  private readonly misses = new Map<string, { count: number; until: number }>();

  constructor(private readonly clock: Clock) {}

  /**
   * Gives null if the code is right, and otherwise how long the address must wait. During a wait no code is compared, so
   * guessing from many connections at once is no faster.
   */
  check(address: string, typed: string, code: string): number | null {
    const now = this.clock.elapsed();
    for (const [other, { until }] of this.misses)
      if (now > until + FORGOTTEN_AFTER_MS) this.misses.delete(other);
    const { count = 0, until = now } = this.misses.get(address) ?? {};
    if (now < until) return Math.ceil(until - now);
    if (typed.trim().toUpperCase() === code) return null;
    const waitMs = Math.min(LONGEST_WAIT_MS, FIRST_WAIT_MS * 2 ** Math.max(0, count + 1 - SLIPS));
    this.misses.set(address, { count: count + 1, until: now + waitMs });
    return waitMs;
  }
}
