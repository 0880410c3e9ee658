import * as v from 'valibot';
import { IdSchema } from '../records/id';
import { RULES_VERSION } from '../records/record';
import { InstantSchema } from '../records/saved-game';
import { MAX_SEED } from '../seed';
import { HostMoveSchema } from './moves';
import { HostedOptionsSchema, NamesSchema, TeamsSchema } from './options';

/** All that it takes to rebuild a hosted game. Undo takes off its last move. */
const HostedRecordSchema = v.object({
  rules: v.literal(RULES_VERSION),
  options: HostedOptionsSchema,
  teams: TeamsSchema,
  /** The class list, for the name picker. */
  names: NamesSchema,
  seed: v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(MAX_SEED)),
  moves: v.array(HostMoveSchema),
});
export type HostedRecord = v.InferOutput<typeof HostedRecordSchema>;

export const HostedGameSchema = v.object({
  id: IdSchema,
  /** When its latest phase was taken. */
  playedAt: InstantSchema,
  record: HostedRecordSchema,
});
export type HostedGame = v.InferOutput<typeof HostedGameSchema>;
