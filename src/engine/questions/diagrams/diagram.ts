// A diagram is the data of a drawing, such as the stops of a number line. It has no sizes, colours or words: those are
// added in `src/diagrams`, whose `table.ts` says how to add a kind. Each kind's type comes from its stored schema.

import * as v from 'valibot';
import { DotArraySchema, FractionBarsSchema, NumberLineSchema, TenFramesSchema } from './counting';

// prettier-ignore
export const DiagramSchema = v.variant('kind', [
  DotArraySchema,
  FractionBarsSchema,
  NumberLineSchema,
  TenFramesSchema,
]);

export type Diagram = v.InferOutput<typeof DiagramSchema>;
