import { ok, refuse, type Result } from './result';

export const MIN_SEED = -(2 ** 31);
export const MAX_SEED = 2 ** 32 - 1;

export function parseSeed(text: string): Result<number> {
  const seed = /^[+-]?\d+$/.test(text.trim()) ? Number(text) : NaN;
  return seed >= MIN_SEED && seed <= MAX_SEED
    ? ok(seed || 0)
    : refuse(`A seed is a whole number from ${MIN_SEED} to ${MAX_SEED}.`);
}
