import { en } from './en';
import { phrasesEn } from './phrases-en';
import { joinAreas } from './join-areas';
import { inPseudoLanguage } from './pseudo';

const CATALOGUE = joinAreas(en, phrasesEn);
export type CatalogueId = keyof typeof CATALOGUE;

export interface Language {
  /** The locale that formats this language's numbers, dates, lists and plurals. */
  locale: string;
  textOf(id: CatalogueId): string;
}

export const ENGLISH: Language = { locale: 'en', textOf: (id) => CATALOGUE[id] };

/**
 * A language for tests. Its locale is Greek, so that numbers and months also look different if they went through Intl.
 */
export const PSEUDO_LANGUAGE: Language = { locale: 'el', textOf: (id) => inPseudoLanguage(CATALOGUE[id]) };
