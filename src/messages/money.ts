// The sign that the shows' money is written with, and its place beside the number.

/** The signs that Settings offers, beside the region's own. Earlier releases offered these for Millionaire only. */
export const MONEY_SIGNS = ['HK$', '$', '£', '€', '¥', 'NT$', 'S$', 'RM'] as const;

export interface Money {
  sign: string;
  /** The ISO code, if it is known. Read aloud needs it, because `$` may be pesos, and `¥` yen. */
  currency?: string;
}

/** Makes a function that writes an amount, with the sign where the language puts it: €1,000,000 or 1.000.000 €. */
export function moneyWriter(locale: string, sign: string): (amount: number) => string {
  // Intl takes a currency and not a sign, so one stands in for it. A sign that ends in a letter needs a space after it.
  const format = new Intl.NumberFormat(locale, {
    style: 'currency',
    currency: /\p{L}\.?$/u.test(sign) ? 'CHF' : 'EUR',
    currencyDisplay: 'narrowSymbol',
    trailingZeroDisplay: 'stripIfInteger',
  });
  return (amount) =>
    format
      .formatToParts(amount)
      .map(({ type, value }) => (type === 'currency' ? sign : value))
      .join('');
}

/** The value of the setting `money` that goes back to the signs of an earlier release. */
export const EARLIER_MONEY = 'earlier';

interface MoneySettings {
  money?: string;
  moneySign?: string;
  regionMoney?: Money;
}

/** The money of both shows, or undefined if each keeps the sign that it had in an earlier release. */
export function moneyOf({ money, moneySign, regionMoney }: MoneySettings): Money | undefined {
  if (!money || money === EARLIER_MONEY) return moneySign ? undefined : regionMoney;
  return money === regionMoney?.sign ? regionMoney : { sign: money };
}
