import { MAX_AMOUNT } from '../../engine/deal/advisor/position';
import { formatMoney, type Cents } from '../../engine/money';
import { andThen, ok, refuse, type Result } from '../../engine/result';
import { asTyped, withoutGrouping } from '../../engine/typed-number';

const DECIMAL = /^[+-]?(\d+\.?\d*|\.\d+)(e[+-]?\d+)?$/i;
const MONEY_SIGN = /^(-?)(?:HK|US)?\$\s*/i;
/**
 * Matches one item of a list: an amount with thousands separators, other text up to the next separator, or an empty
 * item.
 */
const GROUPED_OR_PLAIN = /[^\s,\d]*[1-9]\d{0,2}(?:,\d{3}(?!\d))+[^\s,]*|[^\s,]+|(?<=^|,)(?=\s*(?:,|$))/g;

export function parseNumber(text: string): Result<number> {
  const typed = asTyped(text);
  if (!DECIMAL.test(typed)) return refuse(typed ? `"${typed}" is not a number.` : 'A number is missing.');
  const number = Number(typed);
  return number < 0 ? refuse(`${typed} is negative.`) : ok(number);
}

/** Parses dollars into cents. The text may have a dollar sign and thousands separators. */
export const parseDollars = (text: string): Result<Cents> =>
  andThen(parseNumber(withoutGrouping(asTyped(text).replace(MONEY_SIGN, '$1'))), (amount) => {
    // Rounding to 15 digits removes floating-point error (0.29 × 100 is not 29), but keeps a real fraction of a cent.
    const cents = Number((amount * 100).toPrecision(15));
    return cents <= MAX_AMOUNT
      ? ok(cents)
      : refuse(`A sum of money can be at most ${formatMoney(MAX_AMOUNT)}.`);
  });

/**
 * Splits a list of amounts. `100,500,750` is three amounts. A comma is a thousands separator only if spaces or dollar
 * signs separate the amounts.
 */
function splitAmounts(text: string): string[] {
  const list = asTyped(text).replace(/\$\s+/g, '$');
  const isSeparatedBySpaces = /\s/.test(list) && !/,\s|\s,/.test(list);
  const hasMoneySigns = list.indexOf('$') !== list.lastIndexOf('$');
  if (hasMoneySigns) return list.match(GROUPED_OR_PLAIN) ?? [];
  return list.split(isSeparatedBySpaces ? /\s+/ : ',');
}

export function parseAmounts(text: string): Result<Cents[]> {
  const amounts = [];
  for (const part of splitAmounts(text)) {
    if (/^0\d\d(\.|$)/.test(part)) {
      return refuse(`"${part}" looks like the end of a larger amount, so write 1,000 as 1000.`);
    }
    const amount = parseDollars(part);
    if (!amount.ok) return amount;
    amounts.push(amount.value);
  }
  return ok(amounts);
}
