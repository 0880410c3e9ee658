/**
 * The ids are kept apart from the table of shows, so that other code can list the shows without loading their rules.
 */
export const SHOW_IDS = ['millionaire', 'deal'] as const;
export type Show = (typeof SHOW_IDS)[number];
