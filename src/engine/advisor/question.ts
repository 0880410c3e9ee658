import type { Banker } from '../deal/banker';
import { CLOSED_AT_OFFER } from '../deal/board';
import { dollars, formatMoney, type Cents } from '../money';
import { ok, refuse, type Result } from '../result';
import { RISK_AVERSION, type Temperament } from './temperament';

export interface Attitude {
  risk: number;
  wealth: Cents;
}

/** All that the advisor is told: which amounts remain, never where they are. */
export interface Question extends Attitude {
  banker: Banker;
  amounts: readonly Cents[];
}

export const MAX_RISK = 5;
export const WEALTH = { least: dollars(1000), usual: dollars(100_000), most: dollars(1e9) };
/** The last power of ten at which a double still tells one cent from the next. */
export const MAX_AMOUNT = dollars(1e13);

export const attitudeOf = (temperament: Temperament): Attitude => ({
  risk: RISK_AVERSION[temperament],
  wealth: WEALTH.usual,
});

function faultIn(amount: Cents, index: number, amounts: readonly Cents[]): string | null {
  if (amount < 0) return `An amount cannot be negative, as ${formatMoney(amount)} is.`;
  if (amount > MAX_AMOUNT) return `An amount can be at most ${formatMoney(MAX_AMOUNT)}.`;
  if (!Number.isInteger(amount)) return `Amount number ${index + 1} is not a whole number of cents.`;
  if (amounts.indexOf(amount) < index)
    return `The amounts must be distinct, but ${formatMoney(amount)} repeats.`;
  return null;
}

export function checkQuestion(question: Question): Result<Question> {
  const { amounts, risk, wealth } = question;
  if (!(risk >= 0 && risk <= MAX_RISK)) return refuse(`Risk aversion must be from 0 to ${MAX_RISK}.`);
  if (!(wealth >= WEALTH.least && wealth <= WEALTH.most)) {
    return refuse(`Wealth must be from ${formatMoney(WEALTH.least)} to ${formatMoney(WEALTH.most)}.`);
  }
  const fault = amounts.map(faultIn).find(Boolean);
  if (fault) return refuse(fault);
  if (CLOSED_AT_OFFER.includes(amounts.length)) return ok(question);
  const sizes = `${CLOSED_AT_OFFER.slice(0, -1).join(', ')} or ${CLOSED_AT_OFFER.at(-1)}`;
  return refuse(`The Banker calls with ${sizes} amounts left, but this board has ${amounts.length}.`);
}
