import { isDeepStrictEqual } from 'node:util';
import { DEFAULT_SETTINGS, type Settings } from '../contract/settings';
import { localeFor, wordsIn, type LanguageChoice } from '../messages/translations';
import { english } from '../messages/words';

/** Works out the app's language from the settings and the system's languages, and loads its messages for main. */
export class AppLanguage {
  /** Writes what main itself says: menus, files and the clipboard. It is English until `load` has finished. */
  words = english;

  constructor(
    private readonly settings: { readonly value: Partial<Settings> },
    private readonly systemLanguages: readonly string[] = [],
  ) {}

  get choice(): LanguageChoice {
    const { language, moneySign = DEFAULT_SETTINGS.moneySign } = this.settings.value;
    return { locale: localeFor(language, this.systemLanguages), moneySign };
  }

  /** Updates `words` to match the settings. The result is dropped if the settings change again while it loads. */
  async load(): Promise<void> {
    const { choice } = this;
    const words = await wordsIn(choice);
    if (isDeepStrictEqual(choice, this.choice)) this.words = words;
  }
}
