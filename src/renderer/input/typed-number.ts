// Typing a number one key at a time, on the keyboard or on `NumberPad`. The engine's `readNumeral` reads the result.

import { LONGEST_NUMERAL, readNumeral, type DecimalSign } from '../../engine/questions/kinds/numeral';
import { asTyped } from '../../engine/typed-number';

export type NumberKey = `${number}` | '-' | '.' | ',' | '/' | ' ' | 'backspace';

/** The decimal signs of Chinese and Arabic keyboards. */
const OTHER_POINTS = ['。', '٫'];

/**
 * Returns what a key press adds to the text so far, or null if it is no part of a number. `key` is the shortcut, which
 * goes by position, and `typed` is the character. The character wins, because a German slash is on the 7. A French
 * minus is on the 6, so that key is a minus at the start of a number, and a 6 after it.
 */
export function numberKeyOf(key: string, typed: string, text: string): NumberKey | null {
  if (key === 'backspace') return key;
  if (OTHER_POINTS.includes(typed)) return '.';
  const character = asTyped(typed);
  const isFrenchSix = character === '-' && key === '6' && text !== '';
  if (/^[\d.,/-]$/.test(character) && !isFrenchSix) return character as NumberKey;
  return /^[\d.]$/.test(key) ? (key as NumberKey) : null;
}

/** Returns the text after a key. Where the decimal sign is a comma, a point is written as one, to show how it is read. */
export function withKey(text: string, key: NumberKey, decimalSign: DecimalSign): string {
  if (key === 'backspace') return text.slice(0, -1);
  return text.length < LONGEST_NUMERAL ? text + (key === '.' ? decimalSign : key) : text;
}

/** Whether more keys could turn the text into a number, as with `-` or `3/`. */
export const canBecomeNumber = (text: string, decimalSign: DecimalSign): boolean =>
  ['1', '11', '111', '/1'].some((rest) => readNumeral(text + rest, decimalSign) !== null);

export const withTrueMinus = (text: string): string => text.replaceAll('-', '−');
