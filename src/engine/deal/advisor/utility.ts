import type { Attitude } from './position';

/**
 * A utility function with constant relative risk aversion, which says how much a player values an amount. Shifting or
 * scaling a utility changes no decision, so each implementation below uses the form that loses least precision.
 */
export interface Utility {
  of: (amount: number) => number;
  /** The sure amount that has this utility. */
  inverse(utility: number): number;
  /** The integral of `of` from one amount to another. */
  integral(from: number, to: number): number;
}

/**
 * Computes (y^power − 1) / power from `log`, which is ln y. The result is continuous at power 0, where it equals ln y.
 */
const boxCox = (power: number, log: number): number => (power === 0 ? log : Math.expm1(power * log) / power);

/**
 * The form for a risk aversion r near 1. There `power`, which is 1 − r, is near 0 and every result is nearly 1. So this
 * form stores only the difference from 1.
 */
function nearLogUtility(power: number, wealth: number): Utility {
  const of = (amount: number): number => boxCox(power, Math.log1p(amount / wealth));
  return {
    of,
    inverse: (utility) => wealth * Math.expm1(power === 0 ? utility : Math.log1p(power * utility) / power),
    integral: (from, to) => {
      const [start, width] = [of(from), to - from];
      const rise = (wealth + to) * boxCox(power, Math.log1p(width / (wealth + from))) - width;
      return start * width + ((1 + power * start) * rise) / (1 + power);
    },
  };
}

/**
 * The form for any other risk aversion. A large amount raised to a negative power can be tiny, and would be lost if 1
 * were subtracted from it.
 */
function powerUtility(power: number, wealth: number): Utility {
  const of = (amount: number): number => (1 + amount / wealth) ** power / power;
  return {
    of,
    inverse: (utility) => wealth * ((power * utility) ** (1 / power) - 1),
    integral: (from, to) =>
      of(from) * (wealth + from) * boxCox(power + 1, Math.log1p((to - from) / (wealth + from))),
  };
}

export const utilityFor = ({ risk, wealth }: Attitude): Utility =>
  (Math.abs(1 - risk) < 0.1 ? nearLogUtility : powerUtility)(1 - risk, wealth);
