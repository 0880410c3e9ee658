/** Messages for Play together. */
export const nightEn = {} as const;
