import { newRecord, RULES_VERSION, type GameRecord, type Setup } from './record';
import { ok, refuse, type Result } from './result';

// Twelve characters of five bits: setup (5 bits), rules version (3), seed (32), check (20).
// Crockford's alphabet, which leaves out the letters that look like digits.
const ALPHABET = '0123456789ABCDEFGHJKMNPQRSTVWXYZ';
const LENGTH = 12;
const CHECK_BITS = 20n;
/** A CRC of this degree catches every error within four neighbouring characters. */
const POLYNOMIAL = 0x1b5827n;

/** A setup's place here is part of its codes: only ever add to the end. */
const SETUPS: readonly Setup[] = [
  { show: 'deal', options: { banker: 'tv' } },
  { show: 'deal', options: { banker: 'classic' } },
  { show: 'millionaire', options: { mode: 'classic', rng: 'libc++' } },
  { show: 'millionaire', options: { mode: 'classic', rng: 'libstdc++' } },
  { show: 'millionaire', options: { mode: 'classic', rng: 'msvc' } },
  { show: 'millionaire', options: { mode: 'classic', rng: 'msvc-legacy' } },
  { show: 'millionaire', options: { mode: 'junior' } },
  { show: 'millionaire', options: { mode: 'standard' } },
  { show: 'millionaire', options: { mode: 'expert' } },
];

function withCheck(payload: bigint): bigint {
  // The extra high bit keeps a code of all zeros from being valid.
  let remainder = (payload | (1n << 40n)) << CHECK_BITS;
  for (let bit = 40n; bit >= 0n; bit--) {
    if ((remainder >> (bit + CHECK_BITS)) & 1n) remainder ^= POLYNOMIAL << bit;
  }
  return (payload << CHECK_BITS) | remainder;
}

/** Null for a game that its seed alone cannot rebuild. */
export function gameCode({ show, options, rules, seed }: GameRecord): string | null {
  const given = new Map<string, unknown>(Object.entries(options));
  const place = SETUPS.findIndex(
    (setup) =>
      setup.show === show && Object.entries(setup.options).every(([key, value]) => given.get(key) === value),
  );
  if (place < 0) return null;
  const bits = withCheck((BigInt(place * 8 + rules) << 32n) | BigInt(seed >>> 0));
  const digits = [...bits.toString(32).padStart(LENGTH, '0')].map((digit) => ALPHABET[parseInt(digit, 32)]);
  return digits.join('').replace(/(.{4})(?=.)/g, '$1-');
}

/** Takes a code as typed, or a whole copied result with the code in it. */
export function parseGameCode(text: string): Result<GameRecord> {
  const typed = text.normalize('NFKC').toUpperCase();
  const characters = (/GAME CODE:?\s*(\w{4}-\w{4}-\w{4})\b/.exec(typed)?.[1] ?? typed)
    .replace(/[\s\p{Dash}\p{Cf}]/gu, '')
    .replace(/O/g, '0')
    .replace(/[IL]/g, '1');
  const digits = [...characters].map((character) => ALPHABET.indexOf(character));
  if (digits.length !== LENGTH)
    return refuse(`A game code has ${LENGTH} letters and digits, in three groups of four.`);
  const bits = digits.reduce((sum, digit) => sum * 32n + BigInt(digit), 0n);
  const payload = bits >> CHECK_BITS;
  if (digits.includes(-1) || withCheck(payload) !== bits) {
    return refuse('That code has a mistake in it. Check each character and try again.');
  }
  const setup = SETUPS[Number(payload >> 35n)];
  if (!setup || Number((payload >> 32n) & 7n) !== RULES_VERSION) {
    return refuse('That code comes from a newer Primetime. Update to play it.');
  }
  return ok(newRecord(setup, Number(payload & 0xffffffffn)));
}
