/** The phrases of `messages/en/maths-everyday.ts`. `stored-phrase.ts` says what a row is. */
export const EVERYDAY_ROWS: readonly (readonly [valueNames: string, phraseNames: string])[] = [];
