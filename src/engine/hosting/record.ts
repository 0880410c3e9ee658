import * as v from 'valibot';
import { IdSchema } from '../records/id';
import { RULES_VERSION } from '../records/record';
import { InstantSchema } from '../records/saved-game';
import { MAX_SEED } from '../seed';
import { HostedEventSchema } from './events';
import { MOST_SEATS } from './limits';
import { HostedOptionsSchema, NamesSchema } from './options';
import { SeatSchema } from './seat';

/** The part of a record that is fixed when the show starts. */
export const HostedStartSchema = v.object({
  rules: v.literal(RULES_VERSION),
  options: HostedOptionsSchema,
  /** The seats at the start. Later ones arrive in events. */
  seats: v.pipe(
    v.array(SeatSchema),
    v.nonEmpty(),
    v.maxLength(MOST_SEATS),
    v.check((seats) => new Set(seats.map(({ id }) => id)).size === seats.length),
  ),
  /** The class list, for the name picker. */
  names: NamesSchema,
  seed: v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(MAX_SEED)),
});

/** Everything that is needed to rebuild a hosted show. */
const HostedRecordSchema = v.object({ ...HostedStartSchema.entries, events: v.array(HostedEventSchema) });
export type HostedRecord = v.InferOutput<typeof HostedRecordSchema>;

export const HostedGameSchema = v.object({
  id: IdSchema,
  /** The time of its latest event. */
  playedAt: InstantSchema,
  record: HostedRecordSchema,
});
export type HostedGame = v.InferOutput<typeof HostedGameSchema>;
