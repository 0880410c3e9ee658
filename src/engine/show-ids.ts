/** Apart from the table of shows, so that the renderer and the command line can list them without their rules. */
export const SHOW_IDS = ['millionaire', 'deal'] as const;
export type Show = (typeof SHOW_IDS)[number];
