export const formatNumber = (value: number): string => (value < 0 ? `−${-value}` : String(value));

/** The numbers from `low` to `high`, both included. */
export const span = (low: number, high: number, stride = 1): number[] =>
  Array.from({ length: Math.floor((high - low) / stride) + 1 }, (_, index) => low + index * stride);

export const totalOf = (numbers: readonly number[]): number =>
  numbers.reduce((total, number) => total + number, 0);

/** Splits a number by place value: 347 gives 300, 40 and 7. */
export const placeValueParts = (value: number): number[] =>
  [...String(value)]
    .map((digit, index, digits) => Number(digit + '0'.repeat(digits.length - 1 - index)))
    .filter((part) => part > 0);

/** The largest power of ten that divides a number: 300 gives 100. The number must not be 0. */
export const unitOf = (value: number): number => (value % 10 === 0 ? 10 * unitOf(value / 10) : 1);

/** Whether a number is one digit followed by zeros, such as 40 or 300. */
export const isRound = (value: number): boolean => value >= 10 && value < 10 * unitOf(value);
