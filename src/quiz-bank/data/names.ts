// The names of countries, cities, currencies and elements in each language. `Intl` names countries and continents. The
// packages name the rest in English only, so the JSON files here translate those.

import { countries, type TCountryCode } from 'countries-list';
import { present } from '../../engine/result';
import type { BankLanguage, InEachLanguage } from '../languages';
import capitals from './capitals.json';
import { WITH_ARTICLE } from './countries';
import currencies from './currencies.json';
import elements from './elements.json';

type Translations = Record<string, Omit<InEachLanguage<string>, 'en'>>;

const translated = (table: Translations, key: string, english: string, language: BankLanguage): string =>
  language === 'en' ? english : present(table[key])[language];

/** Names a country, or a part of the world by its UN number. */
export const regionName = (code: string, language: BankLanguage): string =>
  present(new Intl.DisplayNames(language, { type: 'region' }).of(code)).replace('&', 'and');

/** Names a country inside a sentence. */
export const countryInSentence = (country: TCountryCode, language: BankLanguage): string =>
  `${language === 'en' && WITH_ARTICLE.includes(country) ? 'the ' : ''}${regionName(country, language)}`;

export const capitalName = (country: TCountryCode, language: BankLanguage): string =>
  translated(capitals, country, countries[country].capital.replace("'", '’'), language);

/**
 * These currencies have one name in Spanish or Chinese. They count as one, so that a question never offers two of them.
 */
const SAME_WORD: Record<string, string> = {
  Króna: 'Krone',
  Krona: 'Krone',
  Koruna: 'Krone',
  Rial: 'Riyal',
};

/** The currency's own word, such as "Peso", which does not name the country. */
export function currencyName(country: TCountryCode, language: BankLanguage): string {
  const fullName = new Intl.DisplayNames('en', { type: 'currency' }).of(
    present(countries[country].currency[0]),
  );
  const word = present(fullName?.split(' ').at(-1));
  return translated(currencies, SAME_WORD[word] ?? word, word, language);
}

/** Only the elements that people may have heard of are translated, and asked about. */
export const isKnownElement = (symbol: string): boolean => symbol in elements;

const BRITISH_SPELLINGS: Record<string, string> = { Aluminum: 'Aluminium', Cesium: 'Caesium' };

export const elementName = (
  { symbol, name }: { symbol: string; name: string },
  language: BankLanguage,
): string => translated(elements, symbol, BRITISH_SPELLINGS[name] ?? name, language);
