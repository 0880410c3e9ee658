// The numbers of Quick fire that the screens show too.

import { TABLES } from '../questions/syllabus';

export const TABLE_OPERATIONS = ['multiply', 'divide'] as const;
export type TableOperation = (typeof TABLE_OPERATIONS)[number];
export const OFFERED_TABLES: readonly number[] = TABLES.filter((table) => table > 1);

export const ROUND_MS = 60_000;
/** A round with no clock ends after this many answers. */
export const UNTIMED_ANSWERS = 20;
/** The largest answer is 144. */
export const MOST_DIGITS = 3;

/** An answer is quick if it takes no longer than `RECALL_MS`, plus `DIGIT_MS` for each digit that has to be typed. */
export const RECALL_MS = 3000;
export const DIGIT_MS = 500;
