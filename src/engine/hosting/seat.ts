import * as v from 'valibot';
import { ShortTextSchema } from '../prize';
import { IdSchema } from '../records/id';
import { NamesSchema, type Team } from './options';

/** A place in a hosted show, for one person or for a team. Events name a seat by its id, which never changes. */
export const SeatSchema = v.object({
  id: IdSchema,
  name: ShortTextSchema,
  /** The names of a team's members. It is empty for one person. */
  members: NamesSchema,
});
export type Seat = v.InferOutput<typeof SeatSchema>;
export type SeatId = Seat['id'];

/** The seats that a show starts with are numbered from 1, in the order of the set-up screen. */
export const firstSeatIdAt = (position: number): SeatId => String(position + 1);

export const seatsFor = (teams: readonly Team[]): Seat[] =>
  teams.map(({ name, members }, position) => ({ id: firstSeatIdAt(position), name, members }));
