// Seeded random numbers. The generator is C++'s `std::mt19937`, so that Classic gives the same game for a seed as the
// C++ assignment does. Each C++ library maps the generator's output to a range in its own way, so each way is here.

import { mersenne } from 'pure-rand/generator/mersenne';
import { present } from './result';

export const RNG_NAMES = ['libc++', 'libstdc++', 'msvc', 'msvc-legacy'] as const;
export type RngName = (typeof RNG_NAMES)[number];

const RANGE = 2 ** 32;

/** Maps one 32-bit output to 0..n-1, or rejects it with null. */
type Mapping = (output: number, n: number) => number | null;

const multiplyAndShift: Mapping = (output, n) => {
  const low = Math.imul(output, n) >>> 0;
  // The product can pass 2^53, but its rounding error is far too small to move the high half.
  return low < RANGE % n ? null : Math.round((output * n - low) / RANGE);
};

/** How each C++ library implements `uniform_int_distribution`. */
const MAPPINGS: Record<RngName, Mapping> = {
  'libc++': (output, n) => {
    const lowBits = output % 2 ** (32 - Math.clz32(n - 1));
    return lowBits < n ? lowBits : null;
  },
  'libstdc++': multiplyAndShift,
  msvc: multiplyAndShift,
  'msvc-legacy': (output, n) => (output < RANGE - (RANGE % n) ? output % n : null),
};

export interface RandomStream {
  /** A whole number from 0 to n − 1, each equally likely. */
  below(n: number): number;
  /** A whole number from `low` to `high`, both included, each equally likely. */
  between(low: number, high: number): number;
  pick<T>(items: readonly T[]): T;
  shuffled<T>(items: readonly T[]): T[];
}

/** The seed is taken modulo 2^32, as `std::mt19937` takes it. */
export function randomStream(seed: number, rng: RngName = 'libstdc++'): RandomStream {
  const generator = mersenne(seed | 0);
  const below = (n: number): number => {
    for (;;) {
      const value = MAPPINGS[rng](generator.next() >>> 0, n);
      if (value !== null) return value;
    }
  };
  return {
    below,
    between: (low, high) => low + below(high - low + 1),
    pick: (items) => present(items[below(items.length)]),
    shuffled: (items) => {
      const pool = [...items];
      return items.flatMap(() => pool.splice(below(pool.length), 1));
    },
  };
}
