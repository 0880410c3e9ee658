import * as v from 'valibot';
import { ShortTextSchema } from '../prize';
import { IdSchema } from '../records/id';
import { RULES_VERSION } from '../records/record';
import { InstantSchema } from '../records/saved-game';
import { MAX_SEED } from '../seed';
import { HostedEventSchema } from './events';
import { MOST_SEATS } from './limits';
import { LookSchema } from './look';
import { HostedOptionsSchema } from './options';
import { PeopleSchema, SeatSchema } from './seat';

/** The part of a record that is fixed when the show starts. */
export const HostedStartSchema = v.object({
  rules: v.literal(RULES_VERSION),
  options: HostedOptionsSchema,
  /** The seats at the start. Later ones arrive in events, and so do all of a show's guests. */
  seats: v.pipe(
    v.array(SeatSchema),
    v.maxLength(MOST_SEATS),
    v.check((seats) => new Set(seats.map(({ id }) => id)).size === seats.length),
  ),
  /** The class, under the name that it had that day. */
  schoolClass: v.optional(v.object({ id: IdSchema, name: ShortTextSchema })),
  /** The pupils who were there at the start, for the name picker. */
  pupils: PeopleSchema,
  /** The pupils who were not. One who arrives late joins through an event, and stays in this list. */
  absent: v.optional(PeopleSchema),
  look: v.optional(LookSchema),
  /** The show's date, which a correction days later must not change. */
  startedAt: InstantSchema,
  seed: v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(MAX_SEED)),
});

/** Everything that is needed to rebuild a hosted show. */
const HostedRecordSchema = v.object({ ...HostedStartSchema.entries, events: v.array(HostedEventSchema) });
export type HostedRecord = v.InferOutput<typeof HostedRecordSchema>;
/** A show that has not been started yet. */
export type NewShow = Omit<HostedRecord, 'startedAt'>;

export const HostedGameSchema = v.object({
  id: IdSchema,
  /** The time of its latest event. */
  playedAt: InstantSchema,
  record: HostedRecordSchema,
});
export type HostedGame = v.InferOutput<typeof HostedGameSchema>;
