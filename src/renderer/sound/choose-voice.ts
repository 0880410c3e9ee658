/** What is needed of the system's `SpeechSynthesisVoice`. */
type Voice = Pick<SpeechSynthesisVoice, 'name' | 'lang' | 'localService' | 'default'>;

const CANTONESE = /^(yue|zh-yue|zh-(hant-)?(hk|mo))\b/;
const MANDARIN = /^(cmn|zh)\b/;

/** The plain voices of macOS. It lists them among joke voices, such as Bubbles, that have the same language. */
const PLAIN_NAMES = /^(Samantha|Daniel|Karen|Moira|Rishi|Tessa|M[oó]nica|Paulina|Ting-?ting|Sin-?ji)\b/i;

function speaks(tag: string, locale: string): boolean {
  if (locale.startsWith('zh-hant')) return CANTONESE.test(tag);
  if (locale.startsWith('zh')) return MANDARIN.test(tag) && !CANTONESE.test(tag);
  return tag.split('-')[0] === locale.split('-')[0];
}

/** The accents to prefer, the best first. */
function accentsFor(locale: string, systemLanguages: readonly string[]): string[] {
  // The other Mandarin voice of Linux, `cmn`, says many Chinese characters as if their pinyin were English.
  if (locale === 'zh-hans') return ['zh-cn', 'cmn-latn-pinyin', 'zh-sg', 'zh-tw'];
  if (locale === 'es' || locale === 'es-es') return ['es-es', 'es'];
  if (locale.startsWith('es')) return [locale, 'es-419', 'es-mx', 'es-us'];
  return [...systemLanguages.map((tag) => tag.toLowerCase()), 'en-gb', 'en-us'];
}

/**
 * Chooses the voice for the app's language. A voice that works over the network is never chosen, and neither is one for
 * another language: Mandarin does not stand in for Cantonese.
 */
export function chooseVoice<V extends Voice>(
  voices: readonly V[],
  appLocale: string,
  systemLanguages: readonly string[] = [],
): V | null {
  const locale = appLocale.toLowerCase();
  const accents = accentsFor(locale, systemLanguages);
  const tagOf = ({ lang }: V): string => lang.toLowerCase().replaceAll('_', '-');
  const accentRank = (voice: V): number => accents.indexOf(tagOf(voice)) + 1 || accents.length + 1;
  // Linux lists a hundred variants of each voice, with names such as "English+Demonic".
  const nameRank = ({ name, default: isDefault }: V): number =>
    name.includes('+') ? 3 : isDefault ? 0 : PLAIN_NAMES.test(name) ? 1 : 2;
  const [best] = voices
    .filter((voice) => voice.localService && speaks(tagOf(voice), locale))
    .sort((a, b) => accentRank(a) - accentRank(b) || nameRank(a) - nameRank(b));
  return best ?? null;
}
