/**
 * The wrong answers that a child gets by a wrong method, by a slip of one of `slips` either way, or by both. The right
 * answer is the first of `results`, and the others come from wrong methods.
 */
export const withSlips = (results: readonly number[], slips: readonly number[]): number[] =>
  results.flatMap((result) => [result, ...slips.flatMap((slip) => [result - slip, result + slip])]).slice(1);
