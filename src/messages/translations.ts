import { ENGLISH, PSEUDO_LANGUAGE, type CatalogueId, type Language } from './languages';
import { Words } from './words';

interface Translation {
  /** What the setting holds. */
  tag: string;
  /** In its own language. */
  name: string;
  /** The system's languages that it serves. The first in the list to match is taken. */
  serves: RegExp;
  /** Whether figures follow the system's region: Spain writes 0,5 and Mexico 0.5. */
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

/** How the app speaks. Main works it out, and tells each window. */
export interface LanguageChoice {
  locale: string;
  moneySign: string;
}

const translationFor = (tag: string): Translation | undefined =>
  TRANSLATIONS.find(({ serves }) => serves.test(tag));

/** The chosen language, or else the first of the system's that there is a catalogue for, or else English. */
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

/** Only the one catalogue is loaded. */
export const wordsIn = async ({ locale, moneySign }: LanguageChoice): Promise<Words> =>
  new Words(await languageFor(locale), moneySign);
