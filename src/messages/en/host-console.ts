/** Messages for the host’s console: repairs, the clock, and marking pupils. */
export const hostConsoleEn = {
  'timer.pausedAt': 'Paused, with {seconds, plural, one {# second} other {# seconds}} left',
} as const;
