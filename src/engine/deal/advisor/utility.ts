import type { Attitude } from './position';

/** Constant relative risk aversion. Shifting or scaling a utility changes no decision, so each form suits doubles. */
export interface Utility {
  of: (amount: number) => number;
  /** The sure amount that has this utility. */
  inverse(utility: number): number;
  /** The integral of `of` from one amount to another. */
  integral(from: number, to: number): number;
}

/** (y^power − 1) / power, from ln y. It passes smoothly through power 0, where it is ln y. */
const boxCox = (power: number, log: number): number => (power === 0 ? log : Math.expm1(power * log) / power);

/** Near r = 1 every plain power is nearly 1, so this form keeps only the difference from 1. */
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

/** Elsewhere a large amount's power can be so small that its difference from 1 would lose it. */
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
