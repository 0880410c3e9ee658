export const formatNumber = (value: number): string => (value < 0 ? `−${-value}` : String(value));

/** From `low` to `high`, both included. */
export const span = (low: number, high: number, stride = 1): number[] =>
  Array.from({ length: Math.floor((high - low) / stride) + 1 }, (_, index) => low + index * stride);

/** 347 gives 300, 40 and 7. */
export const placeValueParts = (value: number): number[] =>
  [...String(value)]
    .map((digit, index, digits) => Number(digit + '0'.repeat(digits.length - 1 - index)))
    .filter((part) => part > 0);

/** 300 gives 100. */
export const unitOf = (value: number): number => (value % 10 === 0 ? 10 * unitOf(value / 10) : 1);

/** One digit, and then zeros. */
export const isRound = (value: number): boolean => value >= 10 && placeValueParts(value).length === 1;
