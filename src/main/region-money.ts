// Finds the money of the computer's region. It is imported once in an install's life, and its answer is stored.

import { countries, type ICountry } from 'countries-list';
import type { Money } from '../messages/money';

/** Intl's short sign for these is a bare `$`, but people there write them in full. */
const FULL_SIGNS: Record<string, string> = { HKD: 'HK$', TWD: 'NT$', SGD: 'S$' };

/** A right-to-left sign would reorder the text around it, and few fonts have the newest signs. */
const UNFIT_SIGN = /[\p{sc=Arabic}\u20c0-\u20cf]/u;

/** `region` is a code such as ES. An unknown region, or one with no currency, gets plain dollars. */
export function moneyOfRegion(region: string): Money {
  const known = new Map<string, ICountry>(Object.entries(countries));
  const currency = known.get(region.toUpperCase())?.currency[0];
  if (!currency) return { sign: '$' };
  const format = new Intl.NumberFormat(`en-${region}`, {
    style: 'currency',
    currency,
    currencyDisplay: 'narrowSymbol',
  });
  const sign = FULL_SIGNS[currency] ?? format.formatToParts(1).find(({ type }) => type === 'currency')?.value;
  return { sign: sign && !UNFIT_SIGN.test(sign) ? sign : currency, currency };
}
