// On one keyboard, nobody can type in every team's number or order. The teams hold up what they wrote, and the host marks
// each one. A mark stands in place of the seat's response. Only the host can give one, and it is secret until the reveal.

export const MARKS = ['right', 'wrong'] as const;
export type Mark = (typeof MARKS)[number];

export const isMark = (entry: unknown): entry is Mark => MARKS.some((mark) => mark === entry);
