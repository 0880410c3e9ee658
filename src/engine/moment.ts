/** An instant in milliseconds since 1970, and the local date on which it fell. */
export interface Moment {
  at: number;
  date: string;
}

export function dateAfter(date: string, days: number): string {
  const day = new Date(`${date}T00:00Z`);
  day.setUTCDate(day.getUTCDate() + days);
  return day.toISOString().slice(0, 10);
}

/** The date of the Monday that begins a date's week. */
export const weekOf = (date: string): string =>
  dateAfter(date, -((new Date(`${date}T00:00Z`).getUTCDay() + 6) % 7));
