import { ok, refuse, type Result } from './result';
import { wholeNumber } from './typed-number';

export const MIN_SEED = -(2 ** 31);
export const MAX_SEED = 2 ** 32 - 1;

export function parseSeed(text: string): Result<number> {
  const seed = wholeNumber(text);
  return seed >= MIN_SEED && seed <= MAX_SEED
    ? ok(seed || 0)
    : refuse(`A seed is a whole number from ${MIN_SEED} to ${MAX_SEED}.`);
}
