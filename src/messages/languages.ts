import { en } from './en';
import { mathsEn } from './en/maths';
import { inPseudoLanguage } from './pseudo';

const CATALOGUE = { ...en, ...mathsEn };
export type CatalogueId = keyof typeof CATALOGUE;

export interface Language {
  /** Whose numbers, dates, lists and plurals it has. */
  locale: string;
  textOf(id: CatalogueId): string;
}

export const ENGLISH: Language = { locale: 'en', textOf: (id) => CATALOGUE[id] };

/** For tests. Its figures and months are Greek, so that those too look different when they have gone through Intl. */
export const PSEUDO_LANGUAGE: Language = { locale: 'el', textOf: (id) => inPseudoLanguage(CATALOGUE[id]) };
