// The diagrams of shapes and angles. Each is drawn true to its numbers, and lengths are in centimetres.

import * as v from 'valibot';
import { totalOf } from '../numbers';
import { CountSchema, listOf, SizeSchema, wholeNumber } from './limits';

/** A rectangle, which may have its top right corner `cut` off. A working `shows` all its sides, or its unit squares. */
export const RectangleSchema = v.object({
  kind: v.literal('rectangle'),
  length: SizeSchema,
  width: SizeSchema,
  cut: v.optional(v.object({ across: SizeSchema, down: SizeSchema })),
  shows: v.optional(v.picklist(['sides', 'squares'])),
});
export type Rectangle = v.InferOutput<typeof RectangleSchema>;

/** A triangle whose top is `apex` along its base. A working shows it boxed in the rectangle that it is half of. */
export const TriangleSchema = v.object({
  kind: v.literal('triangle'),
  base: SizeSchema,
  height: SizeSchema,
  apex: CountSchema,
  isBoxed: v.optional(v.literal(true)),
});
export type Triangle = v.InferOutput<typeof TriangleSchema>;

/** What the angles of each figure add up to. */
export const DEGREES_IN = { right: 90, line: 180, point: 360, triangle: 180 } as const;

/** A figure with some `known` angles and one more. That one is marked with a question mark until it is solved. */
export const AnglesSchema = v.pipe(
  v.object({
    kind: v.literal('angles'),
    figure: v.picklist(['right', 'line', 'point', 'triangle']),
    known: listOf(wholeNumber(1, 359), 1, 2),
    isSolved: v.optional(v.literal(true)),
  }),
  v.check(
    ({ figure, known }) =>
      totalOf(known) < DEGREES_IN[figure] && (figure !== 'triangle' || known.length === 2),
  ),
);
export type Angles = v.InferOutput<typeof AnglesSchema>;
