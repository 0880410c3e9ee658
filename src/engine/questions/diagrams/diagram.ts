// A diagram is the data of a drawing, such as the stops of a number line. It has no sizes, colours or words: those are
// added in `src/diagrams`, whose `table.ts` says how to add a kind. Each kind's type comes from its stored schema.

import * as v from 'valibot';
import { DotArraySchema, FractionBarsSchema, NumberLineSchema, TenFramesSchema } from './counting';
import { CountersSchema, EqualRowsSchema, RodsSchema } from './things-to-count';
import { PlaceValueChartSchema, RoundingLineSchema, WrittenSumsSchema } from './place-value';

// prettier-ignore
export const DiagramSchema = v.variant('kind', [
  CountersSchema,
  DotArraySchema,
  EqualRowsSchema,
  FractionBarsSchema,
  NumberLineSchema,
  PlaceValueChartSchema,
  RoundingLineSchema,
  RodsSchema,
  TenFramesSchema,
  WrittenSumsSchema,
]);

export type Diagram = v.InferOutput<typeof DiagramSchema>;
