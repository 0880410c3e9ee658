/** Messages for Millionaire’s studio, with the lines of its host. */
export const studioEn = {} as const;
