import { ENGLISH, PSEUDO_LANGUAGE, type CatalogueId, type Language } from './languages';
import type { Money } from './money';
import { Words } from './words';

interface Translation {
  /** The value that the language setting holds. */
  tag: string;
  /** The language's name, written in that language. */
  name: string;
  /**
   * Matches the system languages that this translation serves. The first translation in the list that matches is used.
   */
  serves: RegExp;
  /** Whether numbers follow the system's region: Spain writes 0,5 and Mexico 0.5. */
  isRegional?: boolean;
  load?: () => Promise<{ default: Record<CatalogueId, string> }>;
}

export const TRANSLATIONS: readonly Translation[] = [
  { tag: 'en', name: 'English', serves: /^en\b/ },
  {
    tag: 'zh-Hant-HK',
    name: '繁體中文',
    serves: /^(zh-(Hant|HK|MO|TW)|yue)\b/,
    load: () => import('./translations/zh-Hant'),
  },
  { tag: 'zh-Hans', name: '简体中文', serves: /^zh\b/, load: () => import('./translations/zh-Hans') },
  {
    tag: 'es',
    name: 'Español',
    serves: /^es\b/,
    isRegional: true,
    load: () => import('./translations/es'),
  },
];

const PSEUDO_TAG = 'en-XA';

/** The locale and the money sign that the app writes with. Main works them out, and tells each window. */
export interface LanguageChoice {
  locale: string;
  /** Classic's sign, and all of Millionaire's if there is no `money`. A message inserts it with `<sign></sign>`. */
  moneySign: string;
  money?: Money;
}

export const translationFor = (tag: string): Translation | undefined =>
  TRANSLATIONS.find(({ serves }) => serves.test(tag));

/**
 * Returns the locale of the chosen language, or else of the first system language that has a catalogue, or else
 * English.
 */
export function localeFor(chosen: string | undefined, system: readonly string[]): string {
  if (chosen === PSEUDO_TAG) return chosen;
  const [translation] = [chosen ?? '', ...system].flatMap((tag) => translationFor(tag) ?? []);
  if (!translation?.isRegional) return translation?.tag ?? ENGLISH.locale;
  return (
    system.find((tag) => translation.serves.test(tag) && /^\w+-([A-Z]{2}|\d{3})$/.test(tag)) ??
    translation.tag
  );
}

async function languageFor(locale: string): Promise<Language> {
  if (locale === PSEUDO_TAG) return PSEUDO_LANGUAGE;
  const texts = (await translationFor(locale)?.load?.())?.default;
  return texts ? { locale, textOf: (id) => texts[id] } : ENGLISH;
}

/** Loads the catalogue of one language, and no other translation. */
export const wordsIn = async ({ locale, moneySign, money }: LanguageChoice): Promise<Words> =>
  new Words(await languageFor(locale), moneySign, money);
