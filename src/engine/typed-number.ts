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
 * What any keyboard types or a document pastes, in ASCII: `１２３`, `١٢٣`, `−5`.
 * Not NFKC throughout, which would read 10² as 102.
 */
export const asTyped = (text: string): string =>
  text
    .replace(FULL_WIDTH, (character) => character.normalize('NFKC'))
    .replace(/(?![0-9])\p{Nd}/gu, asciiDigit)
    .replace(/\p{Dash}/gu, '-')
    .replace(/\p{Cf}/gu, '')
    .trim();

/** Drops the commas of `1,234,567.89`, and leaves those that group nothing for the caller to refuse. */
export const withoutGrouping = (text: string): string =>
  /^[+-]?[1-9]\d{0,2}(,\d{3})+(\.\d*)?$/.test(text) ? text.replaceAll(',', '') : text;

/** NaN for anything but a whole number. */
export function wholeNumber(text: string): number {
  const digits = withoutGrouping(asTyped(text));
  return /^[+-]?\d+$/.test(digits) ? Number(digits) : NaN;
}
