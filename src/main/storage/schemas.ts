import * as v from 'valibot';
import { IdSchema } from '../../engine/records/id';
import { HighScoreSchema } from '../../engine/records/scores';
import { SettingsSchema } from '../../contract/settings';

// The schemas of the electron-store files. Every field is optional, and is written once it has a value.

export const StoredSettingsSchema = v.partial(v.object({ ...SettingsSchema.entries, playerId: IdSchema }));
export type StoredSettings = v.InferOutput<typeof StoredSettingsSchema>;

const pixels = v.pipe(v.number(), v.integer(), v.minValue(-1e6), v.maxValue(1e6));
export const WindowPlaceSchema = v.partial(
  v.object({
    bounds: v.object({ x: pixels, y: pixels, width: pixels, height: pixels }),
    maximized: v.boolean(),
    /** The folder where Export last saved. Import's dialog opens there. */
    exportFolder: v.string(),
  }),
);
export type WindowPlace = v.InferOutput<typeof WindowPlaceSchema>;

const PlayersScoreSchema = v.object({ ...HighScoreSchema.entries, playerId: IdSchema });
export type PlayersScore = v.InferOutput<typeof PlayersScoreSchema>;
export const HighScoresSchema = v.partial(v.object({ top: v.array(PlayersScoreSchema) }));
