import { MAX_AMOUNT } from '../../engine/advisor/question';
import { formatMoney, type Cents } from '../../engine/money';
import { andThen, ok, refuse, type Result } from '../../engine/result';

const DECIMAL = /^[+-]?(\d+\.?\d*|\.\d+)(e[+-]?\d+)?$/i;

export function parseNumber(text: string): Result<number> {
  const trimmed = text.trim();
  if (!DECIMAL.test(trimmed))
    return refuse(trimmed ? `"${trimmed}" is not a number.` : 'A number is missing.');
  const number = Number(trimmed);
  return number < 0 ? refuse(`${trimmed} is negative.`) : ok(number);
}

export const parseDollars = (text: string): Result<Cents> =>
  andThen(parseNumber(text.trim().replace(/^\$/, '')), (amount) => {
    // Fifteen digits drop the error of binary fractions (0.29 × 100 is not 29), and keep a true part of a cent.
    const cents = Number((amount * 100).toPrecision(15));
    return cents <= MAX_AMOUNT
      ? ok(cents)
      : refuse(`A sum of money can be at most ${formatMoney(MAX_AMOUNT)}.`);
  });

export function parseAmounts(text: string): Result<Cents[]> {
  const amounts = [];
  for (const part of text.split(',')) {
    if (/^0\d\d(\.|$)/.test(part)) return refuse('Commas separate the amounts, so write 1,000 as 1000.');
    const amount = parseDollars(part);
    if (!amount.ok) return amount;
    amounts.push(amount.value);
  }
  return ok(amounts);
}
