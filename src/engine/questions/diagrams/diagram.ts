// A diagram is the data of a drawing, such as the stops of a number line. It has no sizes, colours or words: those are
// added in `src/diagrams`, whose `table.ts` says how to add a kind. Each kind's type comes from its stored schema.

import * as v from 'valibot';
import {
  DotArraySchema,
  FractionBarsSchema,
  LeftoversSchema,
  NumberLineSchema,
  TenFramesSchema,
} from './counting';
import { AnglesSchema, RectangleSchema, TriangleSchema } from './geometry';
import { CountersSchema, EqualRowsSchema, RodsSchema } from './things-to-count';
import { PlaceValueChartSchema, RoundingLineSchema, WrittenSumsSchema } from './place-value';

// prettier-ignore
export const DiagramSchema = v.variant('kind', [
  AnglesSchema,
  CountersSchema,
  DotArraySchema,
  EqualRowsSchema,
  FractionBarsSchema,
  LeftoversSchema,
  NumberLineSchema,
  PlaceValueChartSchema,
  RectangleSchema,
  RodsSchema,
  RoundingLineSchema,
  TenFramesSchema,
  TriangleSchema,
  WrittenSumsSchema,
]);

export type Diagram = v.InferOutput<typeof DiagramSchema>;
