/** The phrases of `messages/en/maths-further.ts`. `stored-phrase.ts` says what a row is. */
export const FURTHER_ROWS: readonly (readonly [valueNames: string, phraseNames: string])[] = [];
