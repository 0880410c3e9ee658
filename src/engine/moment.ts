/** An instant in milliseconds since 1970, and the local date on which it fell. */
export interface Moment {
  at: number;
  date: string;
}

/** The date of the Monday that begins a date's week. */
export function weekOf(date: string): string {
  const day = new Date(`${date}T00:00Z`);
  day.setUTCDate(day.getUTCDate() - ((day.getUTCDay() + 6) % 7));
  return day.toISOString().slice(0, 10);
}
