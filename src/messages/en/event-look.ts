/** Messages for an event’s own look, and the emblems of teams. */
export const eventLookEn = {} as const;
