import { en } from './en';
import { mathsEn } from './maths-en';
import { inPseudoLanguage } from './pseudo';

const CATALOGUE = { ...en, ...mathsEn };
export type CatalogueId = keyof typeof CATALOGUE;

export interface Language {
  /** Whose numbers, dates, lists and plurals it has. */
  locale: string;
  textOf(id: CatalogueId): string;
}

const ENGLISH: Language = { locale: 'en', textOf: (id) => CATALOGUE[id] };

const LANGUAGES = new Map<string, Language>([
  ['en', ENGLISH],
  // Greek figures and months, so that those too look different when they have gone through Intl.
  ['en-XA', { locale: 'el', textOf: (id) => inPseudoLanguage(CATALOGUE[id]) }],
]);

/** English, unless there is a catalogue for that tag. */
export const languageFor = (tag = 'en'): Language => LANGUAGES.get(tag) ?? ENGLISH;
