// Numbers as people type them, and the one form in which they are stored and compared.

import Fraction from 'fraction.js';
import { asTyped } from '../../typed-number';

/** A number in its stored form: `-12`, `0.50` or `3/4`. It has ASCII digits, a decimal point and no grouping. */
export type Numeral = `${number}` | `${number}/${number}`;

export type DecimalSign = '.' | ',';

export const LONGEST_NUMERAL = 40;

export const isNumeral = (text: unknown): text is Numeral =>
  typeof text === 'string' &&
  text.length <= LONGEST_NUMERAL &&
  /^-?(0|[1-9]\d*)(\.\d+|\/[1-9]\d*)?$/.test(text);

/** The exact value, so that 0.1 + 0.2 is 0.3 and a tolerance holds at its very edge. */
export const valueOfNumeral = (numeral: Numeral): Fraction => new Fraction(numeral);

const ONE_GROUP = /^[1-9]\d{0,2}[.,]\d{3}$/;
const GROUPED = /^[1-9]\d{0,2}([., '’])\d{3}(?:\1\d{3})*(?:(?!\1)[.,]\d*)?$/;

/** Whether a number such as `1,500` or `1.500` means one thing in English and another in Spanish. */
export const hasTwoReadings = (typed: string): boolean =>
  ONE_GROUP.test(asTyped(typed).replace(/^[+-]\s*/, ''));

function readDecimal(text: string, decimalSign: DecimalSign): string | null {
  const isDecimalOnly = ONE_GROUP.test(text) && (text.includes('.') || decimalSign === ',');
  const grouping = isDecimalOnly ? undefined : GROUPED.exec(text)?.[1];
  const bare = grouping ? text.replaceAll(grouping, '') : text;
  const [, whole, decimals] = /^(\d*)(?:[.,](\d*))?$/.exec(bare) ?? [];
  if (!whole && !decimals) return null;
  return `${BigInt(whole ?? 0)}${decimals ? `.${decimals}` : ''}`;
}

/** Reads `3/4`, or a mixed number such as `1 3/4`. */
function readFraction(text: string): string | null {
  const [, whole = '0', top, bottom] = /^(?:(\d+) )?(\d+) ?\/ ?(\d+)$/.exec(text) ?? [];
  return top && bottom ? `${BigInt(whole) * BigInt(bottom) + BigInt(top)}/${BigInt(bottom)}` : null;
}

/** Reads `6.02e23`, which is how programs export large and small numbers. */
function readScientific(text: string): string | null {
  const [, first, rest = '0', exponent] = /^(\d+)(?:[.,](\d+))?e([+-]?\d{1,2})$/i.exec(text) ?? [];
  if (!first || !exponent) return null;
  return new Fraction(`${first}.${rest}`)
    .mul(new Fraction(10).pow(Number(exponent)))
    .toString(2 * LONGEST_NUMERAL);
}

/**
 * Reads a typed number, or returns null if the text is not one. A point and a comma both serve as the decimal sign, so
 * `0.5` and `0,5` agree. Only a comma before exactly three digits, as in `1,500`, is read by the language's
 * `decimalSign`. A single point is always a decimal point, because it is the only sign on many number pads.
 */
export function readNumeral(typed: string, decimalSign: DecimalSign = '.'): Numeral | null {
  if (typed.length > 2 * LONGEST_NUMERAL) return null;
  const text = asTyped(typed.replace(/[¼-¾⅐-⅞]/g, (fraction) => ` ${fraction.normalize('NFKC')}`))
    .replaceAll('⁄', '/')
    .replaceAll('。', '.')
    .replace(/\s+/g, ' ');
  const size = text.replace(/^[+-] ?/, '');
  const digits = readDecimal(size, decimalSign) ?? readFraction(size) ?? readScientific(size);
  const numeral = text.startsWith('-') && digits !== null ? `-${digits}` : digits;
  return isNumeral(numeral) ? numeral : null;
}
