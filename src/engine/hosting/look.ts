// What a host can change about a show's appearance. None of it affects the rules.
import * as v from 'valibot';
import { ShortTextSchema } from '../prize';
import { PictureSchema } from '../questions/picture';
import { COLOUR_SCHEMES, SEAT_BADGES } from './limits';

/** What stands beside a team's or a contestant's name: one of our badges, or a photograph. */
export const EmblemSchema = v.union([
  v.object({ badge: v.picklist(SEAT_BADGES) }),
  v.object({ picture: PictureSchema }),
]);
export type Emblem = v.InferOutput<typeof EmblemSchema>;

/** An event's own look. The title is empty if it has none. */
export const LookSchema = v.object({
  title: ShortTextSchema,
  picture: v.nullable(PictureSchema),
  scheme: v.picklist(COLOUR_SCHEMES),
});
export type Look = v.InferOutput<typeof LookSchema>;

export const USUAL_LOOK: Look = { title: '', picture: null, scheme: 'studio' };
