const numbers = (first: number, count: number): number[] =>
  Array.from({ length: count }, (_, index) => first + index);

/** The cases as they stand on the stage, the top row first. */
export const TIERS = [numbers(1, 6), numbers(7, 7), numbers(14, 7), numbers(21, 6)];
