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
import { BarModelSchema, ClockSchema, CoinsSchema, PairsSchema, ScaleSchema, TraySchema } from './everyday';
import { AnglesSchema, RectangleSchema, TriangleSchema } from './geometry';
import { CountersSchema, EqualRowsSchema, RodsSchema } from './things-to-count';
import { PlaceValueChartSchema, RoundingLineSchema, WrittenSumsSchema } from './place-value';

// prettier-ignore
export const DiagramSchema = v.variant('kind', [
  AnglesSchema,
  BarModelSchema,
  ClockSchema,
  CoinsSchema,
  CountersSchema,
  DotArraySchema,
  EqualRowsSchema,
  FractionBarsSchema,
  LeftoversSchema,
  NumberLineSchema,
  PairsSchema,
  PlaceValueChartSchema,
  RectangleSchema,
  RodsSchema,
  RoundingLineSchema,
  ScaleSchema,
  TenFramesSchema,
  TraySchema,
  TriangleSchema,
  WrittenSumsSchema,
]);

export type Diagram = v.InferOutput<typeof DiagramSchema>;
