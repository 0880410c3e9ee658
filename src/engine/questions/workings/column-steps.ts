// The arithmetic of the written methods, one column at a time. The lines of a working and its drawing are both made
// from these steps. A place counts from the right: 0 is the ones, and 1 is the tens.

import { totalOf } from '../numbers';

/** A number's digits by place, so the ones come first. */
export const digitsOf = (number: number): number[] => [...String(number)].reverse().map(Number);

/** One column of an addition, or of a multiplication by one digit. */
export interface CarryingStep {
  /** The digits that stand in this column. */
  digits: number[];
  carriedIn: number;
  /** What the column comes to, with its carry. */
  total: number;
}

function withCarries(columns: number[][], valueOf: (digits: number[]) => number): CarryingStep[] {
  let total = 0;
  return columns.map((digits) => {
    const carriedIn = Math.floor(total / 10);
    total = valueOf(digits) + carriedIn;
    return { digits, carriedIn, total };
  });
}

export function additionSteps(addends: readonly number[]): CarryingStep[] {
  const rows = addends.map(digitsOf);
  const columns = digitsOf(Math.max(...addends)).map((_, place) => rows.flatMap((row) => row[place] ?? []));
  return withCarries(columns, totalOf);
}

export const productSteps = (number: number, by: number): CarryingStep[] =>
  withCarries(
    digitsOf(number).map((digit) => [digit]),
    (digits) => totalOf(digits) * by,
  );

/** One column of a subtraction. */
export interface ExchangingStep {
  /** The top digit as it is written in the question. */
  digit: number;
  /** Whether this column gave 1 to the column on its right, and whether it got 10 from the one on its left. */
  gave: boolean;
  got: boolean;
  /** The top number after those exchanges. */
  top: number;
  bottom: number | undefined;
}

export function subtractionSteps(from: number, amount: number): ExchangingStep[] {
  const bottoms = digitsOf(amount);
  let got = false;
  return digitsOf(from).map((digit, place) => {
    const [gave, bottom] = [got, bottoms[place]];
    const kept = digit - Number(gave);
    got = kept < (bottom ?? 0);
    return { digit, gave, got, top: got ? kept + 10 : kept, bottom };
  });
}

/** One digit of a quotient: `part` holds the divisor `times` times, and `left` is over. */
export interface DivisionStep {
  place: number;
  part: number;
  times: number;
  left: number;
}

/** The steps go from left to right. They start at the first part that is large enough to divide. */
export function divisionSteps(dividend: number, divisor: number): DivisionStep[] {
  const steps: DivisionStep[] = [];
  let left = 0;
  for (const [place, digit] of [...digitsOf(dividend).entries()].reverse()) {
    const part = 10 * left + digit;
    left = part % divisor;
    if (steps.length > 0 || part >= divisor)
      steps.push({ place, part, times: (part - left) / divisor, left });
  }
  return steps;
}
