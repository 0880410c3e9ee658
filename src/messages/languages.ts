import { en } from './en';
import type { MessageId } from './message';
import { inPseudoLanguage } from './pseudo';

export interface Language {
  /** Whose numbers, dates, lists and plurals it has. */
  locale: string;
  textOf(id: MessageId): string;
}

const ENGLISH: Language = { locale: 'en', textOf: (id) => en[id] };

const LANGUAGES = new Map<string, Language>([
  ['en', ENGLISH],
  // Greek figures and months, so that those too look different when they have gone through Intl.
  ['en-XA', { locale: 'el', textOf: (id) => inPseudoLanguage(en[id]) }],
]);

/** English, unless there is a catalogue for that tag. */
export const languageFor = (tag = 'en'): Language => LANGUAGES.get(tag) ?? ENGLISH;
