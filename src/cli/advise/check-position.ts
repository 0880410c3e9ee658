import { MAX_AMOUNT, MAX_RISK, WEALTH, type Position } from '../../engine/deal/advisor/position';
import { CLOSED_AT_OFFER } from '../../engine/deal/money-board';
import { formatMoney, type Cents } from '../../engine/money';
import { ok, refuse, type Result } from '../../engine/result';

function faultIn(amount: Cents, index: number, amounts: readonly Cents[]): string | null {
  if (amount < 0) return `An amount cannot be negative, as ${formatMoney(amount)} is.`;
  if (amount > MAX_AMOUNT) return `An amount can be at most ${formatMoney(MAX_AMOUNT)}.`;
  if (!Number.isInteger(amount)) return `Amount number ${index + 1} is not a whole number of cents.`;
  if (amounts.indexOf(amount) < index)
    return `The amounts must be distinct, but ${formatMoney(amount)} repeats.`;
  return null;
}

/** Checks a position that the user typed. The solver assumes a valid position, which a real game always gives it. */
export function checkPosition(position: Position): Result<Position> {
  const { amounts, risk, wealth } = position;
  if (!(risk >= 0 && risk <= MAX_RISK)) return refuse(`Risk aversion must be from 0 to ${MAX_RISK}.`);
  if (!(wealth >= WEALTH.least && wealth <= WEALTH.most)) {
    return refuse(`Wealth must be from ${formatMoney(WEALTH.least)} to ${formatMoney(WEALTH.most)}.`);
  }
  const fault = amounts.map(faultIn).find(Boolean);
  if (fault) return refuse(fault);
  if (CLOSED_AT_OFFER.includes(amounts.length)) return ok(position);
  const sizes = `${CLOSED_AT_OFFER.slice(0, -1).join(', ')} or ${CLOSED_AT_OFFER.at(-1)}`;
  return refuse(`The Banker calls with ${sizes} amounts left, but this board has ${amounts.length}.`);
}
