/** Messages for the set-up screen of a hosted show. */
export const hostSetupEn = {} as const;
