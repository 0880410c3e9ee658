import { newRecord, RULES_VERSION, type GameRecord } from './record';
import { codeNumberOf, STANDARD_SETUPS } from './setup';
import { ok, refuse, type Result } from '../result';
import { asTyped } from '../typed-number';

// A game code lets someone else play the same game. It has twelve characters of five bits each: the setup (5 bits), the
// rules version (3), the seed (32) and a check (20). It uses Crockford's alphabet, which leaves out the letters that
// look like digits.
const ALPHABET = '0123456789ABCDEFGHJKMNPQRSTVWXYZ';
const LENGTH = 12;
const CHECK_BITS = 20n;
/** A CRC of this degree catches every error within four neighbouring characters. */
const POLYNOMIAL = 0x1b5827n;
/**
 * Matches three groups of four characters. It uses a lookahead so that matches can overlap. Otherwise a word of four
 * letters just before the code would be matched with the first two groups, and the code would be missed.
 */
const THREE_GROUPS = /(?<![A-Z\d])(?=((?:[A-Z\d]{4}[\s-]*){2}[A-Z\d]{4})(?![A-Z\d]))/g;

type CodeRefusal =
  { id: 'code.wrongLength'; values: { length: number } } | { id: 'code.mistyped' | 'code.fromNewerRelease' };

function withCheck(payload: bigint): bigint {
  // The extra high bit keeps a code of all zeros from being valid.
  let remainder = (payload | (1n << 40n)) << CHECK_BITS;
  for (let bit = 40n; bit >= 0n; bit--) {
    if ((remainder >> (bit + CHECK_BITS)) & 1n) remainder ^= POLYNOMIAL << bit;
  }
  return (payload << CHECK_BITS) | remainder;
}

/** Returns null for a game that cannot be rebuilt from a standard setup and a seed. */
export function gameCode(record: GameRecord): string | null {
  const number = codeNumberOf(record);
  if (number === null) return null;
  const bits = withCheck((BigInt(number * 8 + record.rules) << 32n) | BigInt(record.seed >>> 0));
  const digits = [...bits.toString(32).padStart(LENGTH, '0')].map((digit) => ALPHABET[parseInt(digit, 32)]);
  return digits.join('').replace(/(.{4})(?=.)/g, '$1-');
}

/** Every run of characters that might be the code: all that follows a label, and any three groups of four. */
function candidatesIn(text: string): string[] {
  const typed = asTyped(text.normalize('NFKC')).toUpperCase();
  const groups = [...typed.matchAll(THREE_GROUPS)].map(([, code = '']) => code);
  return [typed.slice(typed.lastIndexOf(':') + 1), ...groups]
    .map((candidate) => candidate.replace(/[\s\p{P}`<>]/gu, ''))
    .filter(({ length }) => length === LENGTH);
}

/** The setup, rules version and seed in a code, or null if its check fails. */
function payloadOf(code: string): bigint | null {
  const characters = code.replace(/O/g, '0').replace(/[IL]/g, '1');
  const digits = [...characters].map((character) => ALPHABET.indexOf(character));
  if (digits.includes(-1)) return null;
  const bits = digits.reduce((sum, digit) => sum * 32n + BigInt(digit), 0n);
  return withCheck(bits >> CHECK_BITS) === bits ? bits >> CHECK_BITS : null;
}

/**
 * Reads a typed code, or finds one in a pasted message in any language. The check tells the code from ordinary words.
 */
export function parseGameCode(text: string): Result<GameRecord, CodeRefusal> {
  const payloads = candidatesIn(text).map(payloadOf);
  if (payloads.length === 0) {
    return refuse({ id: 'code.wrongLength', values: { length: LENGTH } });
  }
  const payload = payloads.find((candidate) => candidate !== null);
  if (payload === undefined) return refuse({ id: 'code.mistyped' });
  const setup = STANDARD_SETUPS.find(({ code }) => code === Number(payload >> 35n))?.setup;
  if (!setup || Number((payload >> 32n) & 7n) !== RULES_VERSION) {
    return refuse({ id: 'code.fromNewerRelease' });
  }
  return ok(newRecord(setup, Number(payload & 0xffffffffn)));
}
