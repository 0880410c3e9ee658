// The diagrams that come with a question, for a child to count. None of them writes its total. With `isNumbered`, which
// is how a hint shows them, the things are numbered as a child would count them, and the last has a question mark.

import * as v from 'valibot';
import { LAST_TABLE } from '../syllabus';
import { wholeNumber } from './limits';

/** Two ten frames hold this many counters. */
export const MOST_COUNTERS = 20;
/** Rods of ten show numbers up to this one. */
export const MOST_IN_RODS = 100;

/**
 * Counters that tell the story of a small sum.
 *
 * - `add`: `first` counters, and `second` more.
 * - `take`: `first` counters, of which `second` are crossed out.
 * - `fill`: `first` counters, and `second` empty places.
 * - `share`: a row of `first` counters over a row of `second`.
 */
export const CountersSchema = v.pipe(
  v.object({
    kind: v.literal('counters'),
    story: v.picklist(['add', 'take', 'fill', 'share']),
    first: wholeNumber(0, MOST_COUNTERS),
    second: wholeNumber(0, MOST_COUNTERS),
    isNumbered: v.boolean(),
  }),
  v.check(({ story, first, second }) =>
    story === 'take' ? second <= first : first + second <= MOST_COUNTERS,
  ),
);
export type Counters = v.InferOutput<typeof CountersSchema>;

/** A number as rods of ten and single counters. A `change` adds more of them, or crosses some out. */
export const RodsSchema = v.pipe(
  v.object({
    kind: v.literal('rods'),
    number: wholeNumber(1, MOST_IN_RODS),
    change: wholeNumber(-MOST_IN_RODS, MOST_IN_RODS),
    isNumbered: v.boolean(),
  }),
  v.check(({ number, change }) => number + change >= 0),
);
export type Rods = v.InferOutput<typeof RodsSchema>;

/** Equal rows of dots. A product asks for their `total`, and a division asks how many `rows` there are. */
export const EqualRowsSchema = v.object({
  kind: v.literal('equal-rows'),
  rows: wholeNumber(1, LAST_TABLE),
  columns: wholeNumber(1, LAST_TABLE),
  asks: v.picklist(['total', 'rows']),
  isNumbered: v.boolean(),
});
export type EqualRows = v.InferOutput<typeof EqualRowsSchema>;
