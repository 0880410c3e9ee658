/** Messages for the double bill. */
export const doubleBillEn = {} as const;
