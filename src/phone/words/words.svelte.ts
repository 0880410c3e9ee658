import { decimalSignIn, sayIn, type Values, type WordId } from './catalogues';

/** Main writes the show's language into the page, for the screens that come before any view. */
export const language = $state({ locale: document.documentElement.lang });

export const t = (id: WordId, values?: Values): string => sayIn(language.locale, id, values);

/** Writes a number that is in the engine's form, or is on its way to being so. */
export const written = (numeral: string): string =>
  numeral.replace('-', '−').replace('.', decimalSignIn(language.locale));
