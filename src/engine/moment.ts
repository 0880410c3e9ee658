/** An instant in milliseconds since 1970, and the local date on which it fell. */
export interface Moment {
  at: number;
  date: string;
}
