// The diagrams of everyday maths: things on a tray, coins, clocks, scales, and the bar model of a word problem.

import * as v from 'valibot';
import { LARGEST_NUMBER, listOf, SizeSchema, wholeNumber } from './limits';
import { MOST_COUNTERS } from './things-to-count';

export const THINGS = ['star', 'heart', 'fish', 'ball'] as const;
export type Thing = (typeof THINGS)[number];

/**
 * Things on a tray, ten to a tray. The first `numbered` of them have their numbers, as a child would count them. The
 * total is written only if `isRead`.
 */
export const TraySchema = v.object({
  kind: v.literal('tray'),
  thing: v.picklist(THINGS),
  count: wholeNumber(0, MOST_COUNTERS),
  numbered: wholeNumber(0, MOST_COUNTERS),
  isRead: v.boolean(),
});
export type Tray = v.InferOutput<typeof TraySchema>;

/** A row of counters over a row that is no longer. Lines can match them in pairs, and numbers count the rest. */
export const PairsSchema = v.pipe(
  v.object({
    kind: v.literal('pairs'),
    top: SizeSchema,
    bottom: SizeSchema,
    shows: v.picklist(['rows', 'matched', 'counted']),
  }),
  v.check(({ top, bottom }) => top >= bottom),
);
export type Pairs = v.InferOutput<typeof PairsSchema>;

/** Plain coins, which belong to no country. The first `added` of them have the running total underneath. */
export const CoinsSchema = v.object({
  kind: v.literal('coins'),
  values: listOf(wholeNumber(1, 100), 1, 8),
  added: wholeNumber(0, 8),
});
export type Coins = v.InferOutput<typeof CoinsSchema>;

/** A clock face. With `hasFives`, the minutes are written around it. The last `shaded` minutes are shaded. */
export const ClockSchema = v.object({
  kind: v.literal('clock'),
  hour: wholeNumber(1, 12),
  minute: v.pipe(wholeNumber(0, 55), v.multipleOf(5)),
  hasFives: v.boolean(),
  shaded: wholeNumber(0, 55),
});
export type Clock = v.InferOutput<typeof ClockSchema>;

/** A scale has this many numbers after its zero. */
export const NUMBERS_ON_SCALE = 3;

/**
 * Kitchen scales in grams, or a jug in millilitres. The numbers are `interval` apart, with `spaces` equal spaces between
 * them. The reading is `marks` spaces from zero, and is written only if `isRead`.
 */
export const ScaleSchema = v.pipe(
  v.object({
    kind: v.literal('scale'),
    unit: v.picklist(['g', 'ml']),
    interval: wholeNumber(1, 1000),
    spaces: wholeNumber(1, 10),
    marks: SizeSchema,
    isRead: v.boolean(),
  }),
  v.check(({ spaces, marks }) => marks <= NUMBERS_ON_SCALE * spaces),
);
export type Scale = v.InferOutput<typeof ScaleSchema>;

/** A number, a percentage, the question mark that stands for the answer, or nothing. */
const LabelSchema = v.pipe(v.string(), v.regex(/^(\d{1,9}(\.\d{1,3})?%?|\?|)$/));

/** One block of a bar. A gap is not part of its bar: it shows how much shorter the bar is than the other. */
const BlockSchema = v.object({
  size: v.pipe(v.number(), v.minValue(0.01), v.maxValue(LARGEST_NUMBER)),
  label: LabelSchema,
  look: v.optional(v.picklist(['second', 'gap'])),
});
export type Block = v.InferOutput<typeof BlockSchema>;

/** The bar model of a word problem: one bar, or two that are compared. */
export const BarModelSchema = v.object({
  kind: v.literal('model'),
  bars: listOf(listOf(BlockSchema, 1, 12), 1, 2),
  /** The label of a bracket over the first bar. */
  above: v.optional(LabelSchema),
  /** A bracket under the first blocks of the last bar. */
  below: v.optional(v.object({ blocks: SizeSchema, label: LabelSchema })),
  /** The label of a bracket beside both bars, for their total. */
  beside: v.optional(LabelSchema),
  /** It is written in place of each question mark. A hint has none. */
  answer: v.optional(LabelSchema),
});
export type BarModel = v.InferOutput<typeof BarModelSchema>;
