/** The tags of the app's languages, as the language setting holds them. The bank has a file for each. */
export const BANK_LANGUAGES = ['en', 'es', 'zh-Hant-HK', 'zh-Hans'] as const;
export type BankLanguage = (typeof BANK_LANGUAGES)[number];

export type InEachLanguage<T> = Record<BankLanguage, T>;
