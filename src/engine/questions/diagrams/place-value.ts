// The diagrams that show numbers by their digits.

import * as v from 'valibot';
import { OPERATIONS } from '../syllabus';
import { listOf, wholeNumber } from './limits';

const OperandSchema = wholeNumber(1, 9_999_999);
const DecimalSchema = v.pipe(v.string(), v.regex(/^\d{1,7}(\.\d{1,4})?$/));
/** More sums than this, side by side, are too small to read from the back of a room. */
export const MOST_WRITTEN_SUMS = 2;

/**
 * Sums that are worked in columns, side by side. Only the sums are stored, because each language sets them out in its
 * own way. A division may have a remainder.
 */
export const WrittenSumsSchema = v.object({
  kind: v.literal('written'),
  sums: listOf(
    v.pipe(
      v.object({ operation: v.picklist(OPERATIONS), left: OperandSchema, right: OperandSchema }),
      v.check(
        ({ operation, left, right }) => left >= right || operation === 'add' || operation === 'multiply',
      ),
    ),
    1,
    MOST_WRITTEN_SUMS,
  ),
});
export type WrittenSums = v.InferOutput<typeof WrittenSumsSchema>;

/**
 * A place-value chart, with a number in each row. A row's `sign` says how it follows the last: `+`, `× 100`. With a
 * `shift`, arrows show the first row's digits moving that many places to the left, or to the right if it is negative.
 */
export const PlaceValueChartSchema = v.object({
  kind: v.literal('chart'),
  rows: listOf(
    v.object({
      sign: v.optional(v.pipe(v.string(), v.regex(/^[+−×÷=]( \d{1,7})?$/))),
      number: DecimalSchema,
    }),
    1,
    3,
  ),
  shift: v.optional(wholeNumber(-6, 6)),
});
export type PlaceValueChart = v.InferOutput<typeof PlaceValueChartSchema>;

/** A number on a line from `low` to `high`, which are the two numbers that it might be rounded to. */
export const RoundingLineSchema = v.object({
  kind: v.literal('rounding'),
  low: DecimalSchema,
  halfway: DecimalSchema,
  high: DecimalSchema,
  number: DecimalSchema,
});
export type RoundingLine = v.InferOutput<typeof RoundingLineSchema>;
