// The diagrams that show an amount as things to count.

import * as v from 'valibot';
import { AmountSchema, CountSchema, listOf, MOST_DRAWN, SizeSchema } from './limits';

const MOST_GROUPS = 4;

/** Counters in ten frames: `first` of one colour, then `second` of another. The last `taken` are crossed out. */
export const TenFramesSchema = v.object({
  kind: v.literal('frames'),
  first: CountSchema,
  second: CountSchema,
  taken: CountSchema,
});
export type TenFrames = v.InferOutput<typeof TenFramesSchema>;

/** A number line, with a jump from each stop to the next. */
export const NumberLineSchema = v.object({
  kind: v.literal('line'),
  stops: listOf(AmountSchema, 2, MOST_DRAWN),
});
export type NumberLine = v.InferOutput<typeof NumberLineSchema>;

/**
 * Rows of dots. Each of `bands` is the number of rows in one group. The last `taken` rows are crossed out. Each group is
 * labelled with its own total, or with the total so far if `isRunning` is set.
 */
export const DotArraySchema = v.object({
  kind: v.literal('array'),
  columns: SizeSchema,
  bands: listOf(SizeSchema, 1, MOST_GROUPS),
  taken: CountSchema,
  isRunning: v.optional(v.literal(true)),
});
export type DotArray = v.InferOutput<typeof DotArraySchema>;

/** Bars of equal length, each cut into equal parts. With an `amount`, a whole bar stands for that amount. */
export const FractionBarsSchema = v.object({
  kind: v.literal('bars'),
  bars: listOf(v.object({ parts: SizeSchema, shaded: CountSchema }), 1, MOST_GROUPS),
  amount: v.optional(AmountSchema),
});
export type FractionBars = v.InferOutput<typeof FractionBarsSchema>;

/** Counters in some `groups` of one `size`, and those that are `left` over. */
export const LeftoversSchema = v.object({
  kind: v.literal('leftovers'),
  size: SizeSchema,
  groups: SizeSchema,
  left: SizeSchema,
});
export type Leftovers = v.InferOutput<typeof LeftoversSchema>;
