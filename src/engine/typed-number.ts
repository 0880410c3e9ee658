const FULL_WIDTH = /[\uFF01-\uFF5E\u3000]/g;
const isDigit = (codePoint: number): boolean => /\p{Nd}/u.test(String.fromCodePoint(codePoint));

/** Unicode keeps each script's digits in a run of ten, from zero up. */
function asciiDigit(digit: string): string {
  const codePoint = digit.codePointAt(0) ?? 0;
  let zero = codePoint;
  while (isDigit(zero - 1)) zero--;
  return String((codePoint - zero) % 10);
}

/**
 * Converts the digits and signs of any keyboard or document to ASCII, such as `１２３`, `١٢٣` and `−5`. It does not apply
 * NFKC to the whole text, because that would turn 10² into 102.
 */
export const asTyped = (text: string): string =>
  text
    .replace(FULL_WIDTH, (character) => character.normalize('NFKC'))
    .replace(/(?![0-9])\p{Nd}/gu, asciiDigit)
    .replace(/\p{Dash}/gu, '-')
    .replace(/\p{Cf}/gu, '')
    .trim();

/**
 * Removes the commas from a number such as `1,234,567.89`. Misplaced commas stay, so that the caller refuses the text.
 */
export const withoutGrouping = (text: string): string =>
  /^[+-]?[1-9]\d{0,2}(,\d{3})+(\.\d*)?$/.test(text) ? text.replaceAll(',', '') : text;

/** Reads a typed whole number. Returns NaN for any other text. */
export function wholeNumber(text: string): number {
  const digits = withoutGrouping(asTyped(text));
  return /^[+-]?\d+$/.test(digits) ? Number(digits) : NaN;
}
