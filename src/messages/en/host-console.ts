/** Messages for the host’s console: repairs, the clock, and marking pupils. */
export const hostConsoleEn = {} as const;
