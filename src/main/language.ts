import { isDeepStrictEqual } from 'node:util';
import { EARLIER_SETTINGS, type Settings } from '../contract/settings';
import { moneyOf } from '../messages/money';
import { localeFor, wordsIn, type LanguageChoice } from '../messages/translations';
import { english } from '../messages/words';

/** The first region that these language tags name, or ''. It stands in where the system does not say its region. */
export const regionIn = (tags: readonly string[]): string => /-([A-Z]{2})\b/.exec(tags.join())?.[1] ?? '';

/** Works out the app's language from the settings and the system's languages, and loads its messages for main. */
export class AppLanguage {
  /** Writes what main itself says: menus, files and the clipboard. It is English until `load` has finished. */
  words = english;

  constructor(
    private readonly settings: {
      readonly value: Partial<Settings>;
      suggest(values: Partial<Settings>): void;
    },
    private readonly systemLanguages: readonly string[] = [],
    /** The computer's region, such as ES, or '' if the system does not say. Without one, no region's money is looked up. */
    private readonly region?: string,
  ) {}

  get choice(): LanguageChoice {
    const { language, moneySign = EARLIER_SETTINGS.moneySign } = this.settings.value;
    return {
      locale: localeFor(language, this.systemLanguages),
      moneySign,
      money: moneyOf(this.settings.value),
    };
  }

  /** Updates `words` to match the settings. The result is dropped if the settings change again while it loads. */
  async load(): Promise<void> {
    if (this.region !== undefined && !this.settings.value.regionMoney) {
      const { moneyOfRegion } = await import('./region-money');
      this.settings.suggest({ regionMoney: moneyOfRegion(this.region) });
    }
    const { choice } = this;
    const words = await wordsIn(choice);
    if (isDeepStrictEqual(choice, this.choice)) this.words = words;
  }
}
