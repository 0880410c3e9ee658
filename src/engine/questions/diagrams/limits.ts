// Schemas for the parts of a diagram. A stored diagram can come from an imported file, so every count and list has a
// limit. The limits may be raised, but never lowered.

import * as v from 'valibot';

export const wholeNumber = (least: number, most: number): v.GenericSchema<number> =>
  v.pipe(v.number(), v.integer(), v.minValue(least), v.maxValue(most));

export const listOf = <T>(
  item: v.GenericSchema<unknown, T>,
  fewest: number,
  most: number,
): v.GenericSchema<unknown, T[]> => v.pipe(v.array(item), v.minLength(fewest), v.maxLength(most));

/** The most counters, rows, columns, jumps or parts that a diagram may have in one direction. */
export const MOST_DRAWN = 30;
export const LARGEST_NUMBER = 1e9;

/** How many things are drawn, which may be none. */
export const CountSchema = wholeNumber(0, MOST_DRAWN);
/** How many things are drawn, which is at least one. */
export const SizeSchema = wholeNumber(1, MOST_DRAWN);
/** A number that is only written, and so can be large. */
export const AmountSchema = wholeNumber(-LARGEST_NUMBER, LARGEST_NUMBER);
