import { ok, refuse, type Result } from './result';
import { wholeNumber } from './typed-number';

export const MIN_SEED = -(2 ** 31);
export const MAX_SEED = 2 ** 32 - 1;

type SeedRefusal = { id: 'seed.invalid'; values: { least: number; most: number } };

export function parseSeed(text: string): Result<number, SeedRefusal> {
  const seed = wholeNumber(text);
  return seed >= MIN_SEED && seed <= MAX_SEED
    ? ok(seed || 0)
    : refuse({ id: 'seed.invalid', values: { least: MIN_SEED, most: MAX_SEED } });
}
