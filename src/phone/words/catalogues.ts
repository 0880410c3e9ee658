// The page's own catalogue. It has no plurals, so that the page needs no message parser.
import { en, type Catalogue } from './en';
import { es } from './es';
import { zhHans } from './zh-Hans';
import { zhHant } from './zh-Hant';

export type WordId = keyof Catalogue;
export type Values = Record<string, string | number>;

export function catalogueFor(locale: string): Catalogue {
  if (locale.startsWith('zh')) return locale.startsWith('zh-Hant') ? zhHant : zhHans;
  return locale.startsWith('es') ? es : en;
}

export const sayIn = (locale: string, id: WordId, values: Values = {}): string =>
  catalogueFor(locale)[id].replace(/\{(\w+)\}/g, (_all, name: string) => String(values[name]));

export const decimalSignIn = (locale: string): string =>
  (0.5).toLocaleString(locale).includes(',') ? ',' : '.';
