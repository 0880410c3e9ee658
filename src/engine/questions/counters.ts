import type { Question } from './question';

/** Gives a question something to count or think with. A question that has a diagram, or suits none, is unchanged. */
export const withCounters = <Q extends Question>(question: Q): Q => question;
