import * as v from 'valibot';
import { ShortTextSchema } from '../prize';
import { IdSchema } from '../records/id';
import { EmblemSchema, type Emblem } from './look';

/** Someone in a show, under the name that they had that day. A guest has no `playerId`. */
export const PersonSchema = v.object({ name: ShortTextSchema, playerId: v.optional(IdSchema) });
export type Person = v.InferOutput<typeof PersonSchema>;

/** The limit is above a class's, because format 2 allowed a list this long. */
export const PeopleSchema = v.pipe(v.array(PersonSchema), v.maxLength(1000));

/** A place in a hosted show, for one person or for a team. Events name a seat by its id, which never changes. */
export const SeatSchema = v.object({
  id: IdSchema,
  ...PersonSchema.entries,
  /** A team's members. It is empty for one person. */
  members: PeopleSchema,
  emblem: v.optional(EmblemSchema),
});
export type Seat = v.InferOutput<typeof SeatSchema>;
export type SeatId = Seat['id'];

/** What a screen needs to draw a seat. The position gives it its colour. */
export interface SeatLabel {
  position: number;
  name: string;
  emblem: Emblem | { initial: string };
}

/** The seats that a show starts with are numbered from 1, in the order of the set-up screen. */
export const firstSeatIdAt = (position: number): SeatId => String(position + 1);

export const seatsFor = (entrants: readonly Omit<Seat, 'id'>[]): Seat[] =>
  entrants.map((entrant, position) => ({ id: firstSeatIdAt(position), ...entrant }));
